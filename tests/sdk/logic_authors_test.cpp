// Puzzles that don't ship, written on the logic kit as an author would.

#include "core/teaching/exercises.hpp"
#include "solving/marking.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/logic.hpp>

#include <gmock/gmock.h>

namespace gridplay::logic {
namespace {

using test::failure_of, test::TextPuzzle;
using testing::HasSubstr;

/// Plane 0 is the sign to a cell's right and plane 1 that below it: 1 if the cell is the less.
struct Futoshiki : Puzzle<Futoshiki> {
    static constexpr Entry entry = Entry::digits;

    static Info describe() { return {.id = "futoshiki", .sizes = {{4, 4}, {7, 7}, {5, 5}}}; }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        for (const Cell cell : board.cells()) {
            for (const int plane : {0, 1}) {
                const Cell next = cell.step(right_and_down[static_cast<std::size_t>(plane)]);
                if (board.clue(cell, plane) == 1) rules.less(cell, next);
                if (board.clue(cell, plane) == 0) rules.less(next, cell);
            }
        }
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        std::optional<Board> board = Puzzle::solved_board(deal, rng);
        for (const Cell cell : board ? board->cells() : Size{}.cells()) {
            for (const int plane : {0, 1}) {
                const int next = board->value(cell.step(right_and_down[static_cast<std::size_t>(plane)]));
                if (next != blank) board->set_clue(cell, board->value(cell) < next ? 1 : 0, plane);
            }
        }
        return board;
    }
};

struct Hitori : Puzzle<Hitori> {
    static constexpr Entry entry = Entry::marks;
    static constexpr std::string_view clue_marks = "123456789";
    static constexpr Adjectives adjectives{"shaded", "unshaded"};
    static constexpr FewestCells fewest_cells{.medium = FewestCells::unreachable, .hard = 25};

    static Info describe() {
        return {.id = "hitori",
                .sizes = {{3, 3}, {9, 9}, {5, 5}},
                .count = {"shaded cell", "shaded cells"},
                .presets = graded_presets({4, 5})};
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) {
            for (int number = 1; number <= 9; ++number) {
                const auto same =
                    those_where(line.cells, [&](Cell cell) { return board.clue(cell) == number; });
                if (same.size() > 1) rules.at_most(1, rules.are(same, crossed), region(same).subject);
            }
        }
        rules.never_beside(marked, "shaded cells can't touch");
        one_region(rules, crossed);
    }
};

/// Walls, with hidden pieces.
struct Shikaku : Puzzle<Shikaku> {
    static constexpr Numbers areas{1, 99};
    static constexpr Walls walls{};
    static constexpr Layers layers{areas, walls};

    static Info describe() { return {.id = "shikaku", .sizes = {{2, 2}, {9, 9}, {6, 6}}}; }

    static void rules(const Board& board, Rules& rules) {
        std::vector<Piece> fitting;
        for (const Cell clue : board.cells_with_clues()) {
            const auto is_free = [&](Cell cell) { return board.clue(cell) == blank; };
            for (const Piece& piece : rectangles_over(board.size(), clue, board.clue(clue), is_free))
                fitting.push_back(piece);
        }
        divided_into_pieces(rules, fitting);
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        for (const Piece& room : random_rectangles(deal.size, 8, rng))
            board.set_clue(rng.pick(room), static_cast<int>(room.size()));
        return fill(board, rng) ? std::optional{board} : std::nullopt;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }
};

/// A kind of the author's own, in the margin: "E" or "O".
struct Parities : ClueLayer {
    constexpr Parities() : ClueLayer(Where::top_and_left) {}

    std::string text_of(int clue) const override { return clue == 0 ? "E" : "O"; }
    std::optional<int> clue_of(std::string_view text) const override {
        return text == "E" || text == "O" ? std::optional{text == "E" ? 0 : 1} : std::nullopt;
    }
    std::string what_a_clue_is() const override { return "E or O"; }
    std::vector<EditKey> edit_keys(const Board& /*board*/) const override {
        return {{'E', "Even"}, {'O', "Odd"}};
    }
};

/// Two layers of each sort. The shaded cells are those with a 1, and a line's first digit has its clue's
/// parity.
struct Ones : Puzzle<Ones> {
    static constexpr Parities parities{};
    static constexpr Signs signs{};
    static constexpr Digits digits{};
    static constexpr Shading shaded{'s'};
    static constexpr Layers layers{parities, signs, digits, shaded};
    static constexpr PuzzLink puzz_link{"ones"};
    static constexpr Technique parity{"parity", Difficulty::medium};

    static Info describe() { return {.id = "ones", .sizes = {{2, 2}, {5, 5}, {2, 2}}}; }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        for (const Cell cell : board.cells()) {
            rules.same(rules.is(cell, 1), rules.is(shaded, cell), the_cell(cell));
            if (board.clue(signs, cell, Direction::right) == '<')
                rules.less(cell, cell.step(Direction::right));
        }
        for (const Cell clue : board.cells_with_clues()) {
            const Number first = rules.number(clue.step(clue.row < 0 ? Direction::down : Direction::right));
            rules.add({}, {}, "", [=, wanted = board.clue(clue)](Findings& findings) {
                for (const Number::Choice& choice : first.choices) {
                    if (choice.value % 2 != wanted)
                        findings.force(!choice.fact,
                                       {parity, "{} asks for the other sort", {"the letter", rect_of(clue)}});
                }
            });
        }
    }
};

/// Some cells stay empty. A clue is the first letter that is seen from there.
struct EasyAsAbc : Puzzle<EasyAsAbc> {
    static constexpr Symbols first_seen{"ABC", Where::top_and_left};
    static constexpr Letters letters{"ABC"};
    static constexpr Layers layers{first_seen, letters};

    static Info describe() { return {.id = "abc", .sizes = {{4, 4}, {6, 6}, {4, 4}}}; }

    static std::vector<Cell> seen_from(const Board& board, Cell clue) {
        return ray(board.size(), clue, clue.row < 0 ? Direction::down : Direction::right);
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.each_once(line);
        for (const Cell clue : board.cells_with_clues()) {
            Facts empty_so_far;
            for (const Cell cell : seen_from(board, clue)) {
                for (int letter = 1; letter <= 3; ++letter) {
                    if (letter != letters.value_of_key(static_cast<char32_t>(board.clue(clue))))
                        rules.implies(empty_so_far, !rules.is(cell, letter), the_clue(board, clue));
                }
                empty_so_far.push_back(rules.is(cell, crossed));
            }
        }
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        if (!fill(board, rng)) return std::nullopt;
        for (const Place& clue : first_seen.places(deal.size)) {
            const std::vector<Cell> filled =
                those_where(seen_from(board, clue.cell), [&](Cell cell) { return board.value(cell) > 0; });
            board.set_clue(clue.cell, 'A' + board.value(filled.front()) - 1);
        }
        return board;
    }
};

/// A clue counts the cells of its row that the loop visits, which are hidden facts.
struct RowsOnLoop : Puzzle<RowsOnLoop> {
    static constexpr Numbers counts{0, 9, Where::top_and_left};
    static constexpr CenterLines loop{};
    static constexpr Layers layers{counts, loop};

    static Info describe() { return {.id = "rows", .sizes = {{2, 2}, {6, 6}, {4, 4}}}; }

    static void rules(const Board& board, Rules& rules) {
        for (const Cell clue : board.cells_with_clues()) {
            Facts visits;
            for (const Cell cell : ray(board.size(), clue, Direction::right))
                visits.push_back(on_loop(rules, cell));
            rules.exactly(board.clue(clue), visits, the_clue(board, clue)).when_needed("{} needs every cell");
        }
        one_loop(rules);
    }
};

template <typename P>
TextPuzzle through_the_host() {
    return TextPuzzle{std::make_shared<const core::Puzzle>(plugin_table<P>())};
}

/// The hints from here to the win.
template <typename P>
std::vector<Hint<Move>> hints_to_win(Board board) {
    const core::Job host;
    std::vector<Hint<Move>> hints;
    while (!P::won(board) && hints.size() < 1000) {
        hints.push_back(engine::hint(P::genre(), board, Job{host.abi()}));
        for (const Move& move : hints.back().moves) P::move(board, move);
    }
    return hints;
}

TEST(LogicAuthors, APuzzleWithSignsDealsGradedUniqueBoardsThatReadBack) {
    const TextPuzzle futoshiki = through_the_host<Futoshiki>();
    for (const std::string difficulty : {"easy", "medium", "hard"}) {
        const std::string board = futoshiki.deal({5, 5}, 1, "difficulty=" + difficulty);
        EXPECT_EQ(futoshiki.read(board), board);
        EXPECT_EQ(futoshiki.solve(board).solution_count, "1");
        EXPECT_EQ(hardest_hint_to_win(futoshiki, board), difficulty);
    }
    EXPECT_THAT(failure_of([&] { futoshiki.deal({6, 4}, 1); }), HasSubstr("must be square"));
}

TEST(LogicAuthors, RulesAloneGivePicturesAndLessonsWithPractice) {
    const TextPuzzle futoshiki = through_the_host<Futoshiki>();
    core::Job job;
    EXPECT_GE(core::rules_in_pictures(*futoshiki.puzzle(), job).size(), 4);
    const teaching::Lesson& lesson = core::lesson_to_practise(*futoshiki.puzzle(), "naked pair");
    EXPECT_EQ(
        core::position_needing(*futoshiki.puzzle(), lesson, futoshiki.options(""), 1, job).step.technique,
        "naked pair");
}

struct WishfulThinking : Puzzle<WishfulThinking> {
    static constexpr Entry entry = Entry::digits;
    static constexpr Technique ones_first{"ones first", Difficulty::easy};

    static Info describe() { return {.id = "wishful", .sizes = {{2, 2}, {4, 4}, {2, 2}}}; }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        rules.pattern(ones_first, [](const Spot& spot) {
            spot.conclude({spot.is({0, 0}, 1)}, "it looks right");
        });
    }
};

TEST(LogicAuthors, AnUntruePatternIsNamedAndNeverHinted) {
    Board board{{2, 2}, Entry::digits};
    board.enter({1, 1}, 2);
    EXPECT_THAT(failure_of([&] { hints_to_win<WishfulThinking>(board); }),
                HasSubstr("the technique 'ones first' finds that r1c1 is 1, but a solution says otherwise"));
}

TEST(LogicAuthors, BothDigitsOfABrokenSignAreWrong) {
    for (const Cell digits : Size{4, 4}.cells()) {
        Board board = Futoshiki::read_board({"4x4:p,g1zb"});
        board.enter({0, 0}, digits.row + 1);
        board.enter({0, 1}, digits.column + 1);
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}})
            EXPECT_EQ(looks_of(Futoshiki::genre(), board)->of({cell}).is_wrong, digits.row >= digits.column)
                << concat(digits);
    }
}

TEST(LogicAuthors, AClueThatPointsOffTheBoardIsRefusedAsItIsRead) {
    const TextPuzzle futoshiki = through_the_host<Futoshiki>();
    EXPECT_THAT(failure_of([&] { futoshiki.read("4x4:p,j1y"); }), HasSubstr("r1c5 is outside the 4x4 grid"));
    EXPECT_THAT(failure_of([&] { futoshiki.read("4x4:p,zj,y1j"); }), HasSubstr("r5c1 is outside"));
}

TEST(LogicAuthors, AHintRulesOutOnlyWhatLeadsToTheNextDigit) {
    // Row 1's sign settles nothing, and row 4 rises all the way.
    Board board{{4, 4}, Entry::digits};
    for (const Cell cell : {Cell{0, 0}, Cell{3, 0}, Cell{3, 1}, Cell{3, 2}}) board.set_clue(cell, 1);
    for (const Hint<Move>& hint : hints_to_win<Futoshiki>(board)) {
        EXPECT_EQ(hint.moves.at(0).place.cell.row, 3) << hint.sentence;
        if (hint.moves.at(0).action == Move::Action::put) break;
        EXPECT_THAT(hint.sentence, testing::ContainsRegex("Cell r4c. must be (less|greater) than r4c., so"));
    }
}

TEST(LogicAuthors, APuzzleOfShadingReadsAPlainGridAndHintsInItsOwnWords) {
    std::string all;
    for (const Hint<Move>& hint : hints_to_win<Hitori>(Hitori::read_board({"1 1 1\n2 3 4\n3 4 2"})))
        all += hint.sentence + '\n';
    EXPECT_THAT(all, testing::ContainsRegex("so r1c[13] (and r1c3 are|is) shaded"));
    EXPECT_THAT(all, testing::Not(testing::ContainsRegex("gap|so r.c. has")));
}

TEST(LogicAuthors, ADifficultyThatCannotBeReachedIsNotOffered) {
    const TextPuzzle hitori = through_the_host<Hitori>();
    std::vector<std::string> labels;
    for (const Preset& preset : hitori->info().presets) labels.push_back(preset.label);
    EXPECT_THAT(labels, testing::ElementsAre("4 × 4 easy", "5 × 5 easy", "5 × 5 hard"));
    EXPECT_THAT(failure_of([&] { hitori.deal({5, 5}, 1, "difficulty=medium"); }), HasSubstr("medium"));
    EXPECT_THAT(failure_of([&] {
                    hitori.deal({4, 4}, 1, "difficulty=hard");
                }),
                HasSubstr("needs at least 25 cells"));
}

TEST(LogicAuthors, ADealThatFailsSaysWhy) {
    const TextPuzzle hitori = through_the_host<Hitori>();
    core::Job job;
    std::string report;
    EXPECT_THAT(
        failure_of([&] {
            hitori->deal({3, 3}, 1, hitori.options(""), job, [&](std::string_view more) { report += more; });
        }),
        HasSubstr("no easy puzzle"));
    EXPECT_THAT(
        report,
        HasSubstr("2000: easy steps couldn't solve it even with every clue, and at best left 90% open"));
}

TEST(LogicAuthors, APuzzleOfWallsAndHiddenPiecesIsDealtHintedAndWon) {
    const TextPuzzle shikaku = through_the_host<Shikaku>();
    const std::string board = shikaku.deal({6, 6}, 1);
    EXPECT_EQ(shikaku.solve(board).solution_count, "1");
    EXPECT_EQ(hardest_hint_to_win(shikaku, board), "easy");
    EXPECT_EQ(shikaku.solve("2 2\n. .").moves, "r1c1R r2c1R");
    EXPECT_FALSE(shikaku.wins("2 2\n. .", "r1c1R r2c1R r1c1B"));
}

TEST(LogicAuthors, APuzzleOfLettersIsWonWithItsGapsLeftEmptyAndNamesItsCluesAsTheyLook) {
    const TextPuzzle abc = through_the_host<EasyAsAbc>();
    const std::string board = abc.deal({4, 4}, 1);
    const core::Answer answer = abc.solve(board);
    EXPECT_EQ(answer.solution_count, "1");
    EXPECT_THAT(answer.moves, testing::MatchesRegex("(r.c.=[ABC] ?){12}"));
    EXPECT_EQ(hardest_hint_to_win(abc, board), "easy");
    EXPECT_THAT(abc.read(board + ";r1c1x,r1c2xb,r1c2+a"), testing::EndsWith(";r1c1x,r1c2+A,r1c2xB"));
    EXPECT_THAT(hints_to_win<EasyAsAbc>(EasyAsAbc::read_board({board})).front().sentence,
                testing::ContainsRegex("The [ABC] (above column|to the left of row) [1-4]"));
}

TEST(LogicAuthors, AHintSaysWhyAHiddenFactHoldsAndItsClueDimsWhenItIsMet) {
    Board board{{2, 2}, RowsOnLoop::layers};
    board.set_clue({0, -1}, 2);
    const std::vector<Hint<Move>> hints = hints_to_win<RowsOnLoop>(board);
    EXPECT_THAT(hints.front().sentence,
                testing::StartsWith("The 2 to the left of row 1 needs every cell. Then the loop must pass"));
    EXPECT_FALSE(looks_of(RowsOnLoop::genre(), board)->of({{0, -1}}).is_met);
    for (const Move& move : hints.front().moves) RowsOnLoop::move(board, move);
    EXPECT_TRUE(looks_of(RowsOnLoop::genre(), board)->of({{0, -1}}).is_met);
}

TEST(LogicAuthors, TheFrameCountsAsAWall) {
    const Rules rules{Board{{2, 1}, Shikaku::layers}};
    EXPECT_EQ(rules.line({0, 0}, Direction::left), always);
    EXPECT_EQ(rules.number({0, 1}, Direction::down).is(1), always);
    EXPECT_TRUE(rules.is_seen(rules.line({0, 0}, Direction::right)));
}

TEST(LogicAuthors, AKindOfTheAuthorsOwnHasALinkAnEditorAndGradedFindings) {
    const TextPuzzle ones = through_the_host<Ones>();
    Board board = Ones::read_board({"ones/2/2/j00j"});
    Ui ui;
    board = Ones::edit(board, ui, {Event::Kind::character, 'e'}).value();
    const std::string text = Ones::write_board(board);
    EXPECT_EQ(text, "ones/2/2/0i00j");
    EXPECT_EQ(ones.solve(text).moves, "r1c1=2 r1c2=1 r2c1=1 r2c2=2 r1c2s r2c1s");

    const Hint<Move> hint = hints_to_win<Ones>(board).front();
    EXPECT_EQ(hint.sentence, "The letter asks for the other sort, so r1c1 can't be 1");
    EXPECT_EQ(hint.technique, "parity");
    EXPECT_EQ(hint.difficulty, "medium");
    EXPECT_EQ(hint.areas.front().box, rect_of(Cell{-1, 0}));
    const Event next_layer{Event::Kind::character, '/'};
    EXPECT_EQ(ones.react(text, {next_layer, test::click({1, 0})}).text, "r2c1s");
}

TEST(LogicAuthors, AClueApartFromItsLineIsDimmedOrBroken) {
    Genre genre = Hitori::genre();
    genre.rules = [](const Board& board, Rules& rules) {
        const Group line = row(board.size(), 0);
        rules.exactly(1, rules.are(line.cells), line.subject.with_clue_at({0, -1}));
    };
    Board board{{3, 1}, Entry::marks};
    EXPECT_FALSE(looks_of(genre, board)->of({{0, -1}}).is_met);
    board.enter({0, 0}, marked);
    EXPECT_TRUE(looks_of(genre, board)->of({{0, -1}}).is_met);
    board.enter({0, 2}, marked);
    EXPECT_TRUE(looks_of(genre, board)->of({{0, -1}}).is_broken);
    EXPECT_TRUE(looks_of(genre, board)->of({{0, 2}}).is_wrong);
}

std::string message_for(Entry entry, const std::function<void(Rules&)>& state_rules) {
    return failure_of([&] {
        Rules rules{Board{{3, 3}, entry}};
        state_rules(rules);
        rules.finish();
    });
}

TEST(LogicAuthors, AMistakeInTheRulesGetsAPlainMessage) {
    EXPECT_THAT(message_for(Entry::edges,
                            [](Rules& rules) {
                                rules.is({0, 0});
                            }),
                HasSubstr("answers are on sides: use rules.line"));
    EXPECT_THAT(message_for(Entry::digits,
                            [](Rules& rules) {
                                rules.line({0, 0}, Direction::up);
                            }),
                HasSubstr("answers are in its cells: use rules.is"));
    EXPECT_THAT(message_for(Entry::digits,
                            [](Rules& rules) {
                                rules.is({0, 0}, 4);
                            }),
                HasSubstr("no digit 4"));
    EXPECT_THAT(message_for(Entry::marks,
                            [](Rules& rules) {
                                rules.is({0, 0}, 2);
                            }),
                HasSubstr("no value 2"));
    EXPECT_THAT(message_for(Entry::marks,
                            [](Rules& rules) {
                                rules.all_different(row({3, 3}, 0));
                            }),
                HasSubstr("needs a layer of Digits"));
    EXPECT_THAT(message_for(Entry::marks,
                            [](Rules& rules) {
                                rules.is(Ones::shaded, {0, 0});
                            }),
                HasSubstr("'layers' doesn't list"));
    EXPECT_THAT(message_for(Entry::marks,
                            [](Rules& rules) {
                                rules.exactly(1, rules.are({{0, 0}, {0, 0}}), the_cell({0, 0}));
                            }),
                HasSubstr("the rule about cell r1c1 counts the same fact twice"));
}

} // namespace
} // namespace gridplay::logic
