// Every puzzle's boards, written in every form that is accepted, read back as themselves.

#include "core/text/decode.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/written_forms.hpp"

#include <gridplay/logic/layers/links.hpp>
#include <gridplay/text/run_lengths.hpp>
#include <gridplay/values/permutation.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

struct RandomBoard {
    Marks marks; ///< "" for a blank.
    std::string canonical;
    std::string blank_mark = ".";
};

/// About half of them have an empty row or column at some edge. None is wholly empty.
Grid<int> scattered(Size size, const std::vector<int>& values, Rng& rng) {
    Grid<int> grid{size, run_lengths::empty};
    const auto margin = [&] { return rng.below(4) == 0 ? 1 : 0; };
    const Cell first{margin(), margin()};
    const Size inner{size.width - first.column - margin(), size.height - first.row - margin()};
    for (int count = rng.between(1, inner.area() * 2 / 3 + 1); count > 0; --count) {
        const Cell cell = rng.cell(inner);
        grid[Cell{first.row + cell.row, first.column + cell.column}] = rng.pick(values);
    }
    return grid;
}

std::vector<int> listed(const Grid<int>& grid) {
    std::vector<int> values;
    for (const Cell cell : grid.cells()) values.push_back(grid[cell]);
    return values;
}

Marks marks_of(const Grid<int>& grid, const std::function<std::string(int)>& write) {
    Marks marks{grid.size()};
    for (const Cell cell : grid.cells())
        marks[cell] = grid[cell] == run_lengths::empty ? "" : write(grid[cell]);
    return marks;
}

Marks with_blanks_as(Marks marks, const std::string& blank_mark) {
    for (const Cell cell : marks.cells()) {
        if (marks[cell].empty()) marks[cell] = blank_mark;
    }
    return marks;
}

std::string as_number(int value) {
    return concat(value);
}

std::string as_character(int value) {
    return value < 10 ? concat(value) : concat(static_cast<char>(value));
}

Grid<int> shuffled_tiles(Size size, int first, Rng& rng) {
    Grid<int> tiles{size};
    for (int index = 0; index < size.area(); ++index) tiles[index] = first + index;
    return shuffled(tiles, rng);
}

RandomBoard random_sudoku(Rng& rng) {
    const int side = rng.pick(std::array{4, 6, 8, 9, 9, 12, 16});
    std::vector<int> digits;
    for (int digit = 1; digit <= side; ++digit) digits.push_back(digit);
    const Grid<int> grid = scattered({side, side}, digits, rng);
    const Marks letters = marks_of(grid, [](int digit) { return concat("0123456789ABCDEFG"[digit]); });
    return {rng.coin() ? letters : marks_of(grid, as_number), grid_text(with_blanks_as(letters, "."), "", ""),
            rng.pick(std::array{".", "0", "_"})};
}

RandomBoard random_board(std::string_view id, Rng& rng) {
    const Size size{rng.between(4, 8), rng.between(4, 8)};
    if (id == "sudoku") return random_sudoku(rng);
    if (id == "light-up" || id == "slitherlink") {
        const bool has_walls = id == "light-up";
        const Grid<int> clues = scattered(size, {0, 1, 2, 3, has_walls ? 'B' : 2}, rng);
        return {marks_of(clues, as_character),
                concat(size, has_walls ? ":" : "t0:", run_lengths::write(listed(clues), true)),
                rng.pick(std::array{".", "_"})};
    }
    if (id == "nurikabe") {
        const Grid<int> clues = scattered(size, {1, 2, 3, 7, 12}, rng);
        return {marks_of(clues, as_number),
                concat(id, '/', size.width, '/', size.height, '/', logic::link_code::numbers(listed(clues)))};
    }
    if (id == "takuzu") {
        const Grid<int> bits = scattered({size.width / 2 * 2, size.height / 2 * 2}, {0, 1}, rng);
        return {marks_of(bits, as_number), concat(bits.size(), ':', run_lengths::write_bits(listed(bits)))};
    }
    if (id == "fifteen" || id == "loopover") {
        const Marks numbers = marks_of(shuffled_tiles(size, id == "fifteen" ? 0 : 1, rng), as_number);
        Marks marks = numbers;
        if (const std::optional<Cell> gap = marks.find("0")) marks[*gap] = "";
        return {marks, grid_text(numbers, " ", "/"), rng.pick(std::array{"0", "_", "x"})};
    }
    // These two have no blank cells, though their edges may be all dark or all hidden.
    const Grid<int> grid = scattered(size, {1}, rng);
    const auto written_with = [&](const char* set, const char* clear) {
        return with_blanks_as(marks_of(grid, [set](int) { return set; }), clear);
    };
    if (id == "mines") return {written_with("*", "."), grid_text(written_with("*", "."), "", "/")};
    const auto [lit, dark] =
        rng.pick(std::array{std::pair{"1", "0"}, std::pair{"X", "."}, std::pair{"■", "□"}});
    return {written_with(lit, dark), grid_text(written_with("1", "0"), "", "/")};
}

bool has_long_marks(const Marks& marks) {
    return character_count(grid_text(marks, "", "")) > static_cast<std::size_t>(marks.size().area());
}

std::string in_utf16(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        const char32_t code = code_point(first_character(text));
        bytes += {static_cast<char>(code & 0xFFU), static_cast<char>(code >> 8U)};
    }
    return bytes;
}

/// As an editor might save it.
std::string as_a_file(const std::string& text, Rng& rng) {
    std::string lines;
    const std::string_view line_end = rng.pick(std::array{"\n", "\r\n", "\r"});
    for (const std::string_view line : split(text, '\n')) lines += concat(line, line_end);
    return rng.pick(std::array{lines, "\uFEFF" + lines, in_utf16(lines)});
}

/// The board, or "refused: " and the cause.
std::string outcome_of(const TextPuzzle& puzzle, const std::string& bytes) {
    std::string board;
    const std::string failure = failure_of([&] { board = puzzle.read(core::decode_text(bytes)); });
    return failure.empty() ? board : "refused: " + failure;
}

class WrittenForms : public testing::TestWithParam<const char*> {
protected:
    /// Visits many boards in each form, with a mark for their blanks and, where the form allows, with none.
    void
    for_each_writing(const std::function<void(const RandomBoard&, const WrittenForm&, const Marks&)>& visit) {
        for (int trial = 0; trial < 40 && !HasFailure(); ++trial) {
            const RandomBoard board = random_board(GetParam(), rng);
            const Marks marked = with_blanks_as(board.marks, board.blank_mark);
            for (const WrittenForm& form : written_forms()) {
                SCOPED_TRACE(form.name);
                if (!form.needs_single_characters || !has_long_marks(marked)) visit(board, form, marked);
                if (form.shows_empty_cells) visit(board, form, board.marks);
            }
        }
    }

    static bool has_empty_end_row(const Marks& marks) {
        const std::string rows = grid_text(marks, "", "/");
        return rows.starts_with('/') || rows.ends_with('/');
    }

    TextPuzzle puzzle{GetParam()};
    Rng rng{19};
};

TEST_P(WrittenForms, EveryFormReadsBack) {
    for_each_writing([&](const RandomBoard& board, const WrittenForm& form, const Marks& marks) {
        const std::string text = form.write(marks);
        const std::string outcome = outcome_of(puzzle, as_a_file(text, rng));
        // Markdown demands a heading, which people leave empty.
        if (form.name.starts_with("Markdown") && outcome.starts_with("refused: line 1 could be an empty row"))
            return;
        EXPECT_EQ(outcome, board.canonical) << text;
    });
}

TEST_P(WrittenForms, TitlesAndNotesChangeNothing) {
    for_each_writing([&](const RandomBoard& board, const WrittenForm& form, const Marks& marks) {
        const std::string size_line = concat(marks.height(), ' ', marks.width(), '\n');
        const std::string above =
            rng.pick(std::array<std::string, 4>{"Puzzle of the week\n", "# from the train\n\n", "Puzzle 25\n",
                                                form.is_one_row_a_line ? size_line : ""});
        const std::string text = concat(above, form.write(marks), rng.coin() ? "\n\nGood luck!" : "");
        const std::string outcome = outcome_of(puzzle, text);
        // Beside a title, an empty row may be only spacing.
        if (has_empty_end_row(marks) && outcome.find("could be an empty row") != std::string::npos) return;
        EXPECT_EQ(outcome, board.canonical) << text;
    });
}

TEST_P(WrittenForms, ASlipInOneCellIsNeverDropped) {
    for_each_writing([&](const RandomBoard& /*board*/, const WrittenForm& form, Marks marks) {
        // The first and last rows are the ones that could pass for a title or a footer.
        marks[Cell{rng.coin() ? 0 : marks.height() - 1, rng.below(marks.width())}] =
            rng.pick(std::array{"Q", "%", "&"});
        const std::string text = form.write(marks);
        EXPECT_THAT(outcome_of(puzzle, text), testing::StartsWith("refused")) << text;
    });
}

TEST_P(WrittenForms, TwoBoardsAreNeverReadAsOne) {
    for_each_writing([&](const RandomBoard& /*board*/, const WrittenForm& form, const Marks& marks) {
        // Halves that make a square are one board.
        if (marks.width() == 2 * marks.height() && form.is_one_row_a_line) return;
        std::string one = form.write(marks);
        if (!one.ends_with('\n')) one += '\n';
        const std::string text = rng.pick(std::array{concat(one, '\n', one), concat("2\n", one, one),
                                                     concat("# first\n", one, "# second\n", one)});
        EXPECT_THAT(outcome_of(puzzle, text), testing::StartsWith("refused")) << text;
    });
}

INSTANTIATE_TEST_SUITE_P(Grids, WrittenForms,
                         testing::Values("lights-out", "fifteen", "loopover", "sudoku", "light-up", "takuzu",
                                         "slitherlink", "mines", "nurikabe"));

std::string clue_of(const Grid<int>& picture, Cell start, Direction way, char between) {
    std::string clue;
    int run = 0;
    for (Cell cell = start; picture.contains(cell) || run > 0; cell = cell.step(way)) {
        if (picture.get(cell, 0) == 1) {
            ++run;
        } else if (run > 0) {
            clue += concat(clue.empty() ? "" : concat(between), std::exchange(run, 0));
        }
    }
    return clue;
}

TEST(WrittenClues, ANonogramWithEmptyEdgesReadsBackFromEveryForm) {
    const TextPuzzle nonogram{"nonogram"};
    Rng rng{20};
    for (int trial = 0; trial < 200; ++trial) {
        const Grid<int> picture = scattered({rng.between(3, 9), rng.between(3, 9)}, {1}, rng);
        const auto clues = [&](Direction way, char between_runs, char after_line, std::string_view none) {
            std::string text;
            for (int line = 0; line < (way == Direction::down ? picture.width() : picture.height()); ++line) {
                const Cell start = way == Direction::down ? Cell{0, line} : Cell{line, 0};
                const std::string clue = clue_of(picture, start, way, between_runs);
                text += concat(clue.empty() ? none : clue, after_line);
            }
            return text;
        };
        std::string id = concat(picture.size(), ':', clues(Direction::down, '.', '/', ""),
                                clues(Direction::right, '.', '/', ""));
        id.pop_back();
        const auto non_file = [&](char between, std::string_view none, bool is_sized) {
            const std::string size = concat("width ", picture.width(), "\nheight ", picture.height(), '\n');
            return concat(is_sized ? size : "", "rows\n", clues(Direction::right, between, '\n', none),
                          "\ncolumns\n", clues(Direction::down, between, '\n', none));
        };
        for (const std::string& text :
             {id, "https://example.org/js/pattern.html#" + id, non_file(',', "0", true),
              non_file(' ', "", true), non_file(',', "0", false)})
            ASSERT_EQ(outcome_of(nonogram, as_a_file(text, rng)), id) << text;
        // With neither a size nor a 0, an empty line may be a clue or only spacing.
        const std::string unsized = non_file(',', "", false);
        // At the end of a section it is taken for spacing, which moves no cell.
        if (clue_of(picture, {picture.height() - 1, 0}, Direction::right, ',').empty() ||
            clue_of(picture, {0, picture.width() - 1}, Direction::down, ',').empty())
            continue;
        ASSERT_THAT(outcome_of(nonogram, unsized), testing::AnyOf(id, testing::StartsWith("refused")))
            << unsized;
    }
}

std::string in_run_lengths(std::string_view rows) {
    std::string text;
    while (!rows.empty()) {
        const std::size_t run = std::min(rows.find_first_not_of(rows.front()), rows.size());
        text += concat(run > 1 ? concat(run) : "", rows.front());
        rows.remove_prefix(run);
    }
    return text;
}

TEST(WrittenLevels, ASokobanLevelReadsBackFromEveryForm) {
    const TextPuzzle sokoban{"sokoban"};
    Rng rng{21};
    for (const Level& level : sokoban->levels()) {
        const auto written = [&](char floor, std::string_view before, std::string_view after) {
            std::string text;
            for (const std::string_view row : split(level.board, '|')) text += concat(before, row, after);
            std::replace(text.begin(), text.end(), '-', floor);
            return text;
        };
        const std::string xml =
            concat("<SokobanLevels><LevelCollection><Level Id=\"1\">", written(' ', "<L>", "</L>\n"),
                   "</Level></LevelCollection></SokobanLevels>");
        for (const std::string& text :
             {written(' ', "", "\n"), written('_', "", "\n"), written(' ', "    ", "  \n"),
              in_run_lengths(level.board), concat("; 1\n\n", written('-', "", "\n"), "Title: One\n"), xml})
            ASSERT_EQ(outcome_of(sokoban, as_a_file(text, rng)), level.board) << text;
    }
}

} // namespace
} // namespace gridplay::test
