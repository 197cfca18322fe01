#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Takuzu : Puzzle<Takuzu> {
    static constexpr Entry entry = Entry::two_colors;
    static constexpr Size largest_board = largest_published;
    static constexpr FewestCells fewest_cells{.medium = 24, .hard = 36};
    static constexpr std::string_view distinct_lines = "u";
    static constexpr auto teach = takuzu::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {.id = "takuzu",
                .name = "Takuzu",
                .tagline = "Balance the 0s and 1s",
                .rules =
                    "Fill the grid with 0s and 1s. Each row and column has as many of one as of the other, "
                    "and no three in "
                    "a line are alike. With distinct lines, no two rows are the same, and no two columns.",
                .controls = "Click a cell for 0 and again for 1, or drag to paint. With keys: the arrows, "
                            "and 0, 1 or Enter.",
                .notation = "A board is a game ID of Simon Tatham's Unruly, with u after the size for "
                            "distinct lines, or a grid "
                            "of 0, 1 and dots. The moves are r2c3=0 and r2c3=1, and r2c3e erases.",
                .sample = "6x6:CdabfBIcEb;r1c1=1,r1c2=0,r2c3=1,r3c2=1,r4c2=1",
                .sizes = {.min = {4, 4}, .max = {14, 14}, .initial = {8, 8}},
                .count = {"entry", "entries"},
                .options = {Option::boolean("distinct", "Distinct lines", false)
                                .explained("No two rows are the same, and no two columns.")},
                .presets = graded_presets({8, 10, 14}),
                .family = "numbers"};
    }

    static void rules(const Board& board, Rules& rules) {
        const std::vector<Group> lines = rows_and_columns(board.size());
        for (const Cell cell : board.cells()) {
            for (const Size shape : {Size{3, 1}, Size{1, 3}}) {
                const Group three = block(cell, shape, "the group of three from {cell}", 0);
                if (!board.size().contains(three.cells.back())) continue;
                for (const int value : {0, 1})
                    rules.at_most(2, rules.are(three.cells, value), three.subject)
                        .by(takuzu::pair)
                        .when_full(value == 0 ? "a third 0 would make three in a line"
                                              : "a third 1 would make three in a line")
                        .when_broken("three in a line would be alike");
            }
        }
        for (const Group& line : lines) {
            for (const int value : {0, 1})
                rules.at_most(static_cast<int>(line.cells.size() / 2), rules.are(line.cells, value),
                              line.subject);
        }
        rules.pattern(takuzu::sandwich, takuzu::look_for_sandwich);
        if (board.variant != distinct_lines) return;
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            for (auto other = line + 1;
                 other != lines.end() && other->subject.area.width == line->subject.area.width; ++other)
                differ(rules, *line, *other);
        }
    }

    /// Two balanced lines that agree in all but two places are the same or opposite there.
    static void differ(Rules& rules, const Group& line, const Group& other) {
        const Facts first = rules.are(line.cells);
        const Facts second = rules.are(other.cells);
        Facts both = first;
        both.insert(both.end(), second.begin(), second.end());
        const auto deduce = [first, second](Findings& findings) {
            Facts to_differ;
            std::size_t alike = 0;
            for (std::size_t place = 0; place < first.size(); ++place) {
                for (const auto& [a, b] :
                     {std::pair{first[place], second[place]}, std::pair{!first[place], !second[place]}}) {
                    if (findings.is_true(a) && findings.is_false(b)) return;
                    if (findings.is_true(a) && findings.is_true(b)) ++alike;
                    if (findings.is_true(a) != findings.is_true(b))
                        to_differ.push_back(findings.is_true(a) ? !b : !a);
                }
            }
            if (alike + 1 >= first.size()) findings.fail(second);
            for (const Fact fact : alike + 2 == first.size() ? to_differ : Facts{}) findings.force(fact);
        };
        rules.add(both, other.subject, "{} must differ from a line that it matches so far", deduce)
            .by(takuzu::distinct)
            .slow()
            .when_broken("{} would repeat another");
    }

    static Board empty_board(Size size, std::string_view variant) {
        if (size.width % 2 != 0 || size.height % 2 != 0)
            throw Error(concat("both sides must be even, and this is ", size));
        Board board{size, entry};
        board.variant = variant;
        return board;
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board = empty_board(deal.size, deal.options.flag("distinct") ? distinct_lines : "");
        return fill(board, rng) ? std::optional{board} : std::nullopt;
    }

    static Board read_puzzle(BoardText text) {
        const SizeRange sizes{.max = largest_board};
        const std::optional<TathamId> id =
            find_tatham_id(text.text, {.name = "Unruly", .parameters = distinct_lines});
        if (id) require_size(id->size, {2, 2}, sizes.max);
        const Cells cells =
            id ? Cells{id->size, run_lengths::read_bits(id->body, id->size.area()), id->parameters}
               : read_marks(text, "01", sizes, /*may_be_canonical=*/false);
        Board board =
            empty_board(cells.size, cells.parameters.starts_with(distinct_lines) ? distinct_lines : "");
        set_givens(board, cells.values);
        return board;
    }

    static Board read_board(BoardText text, const GivenOptions& given) {
        Board board = Puzzle::read_board(text);
        if (given.number("distinct") == 0 && board.variant == distinct_lines)
            throw Error("the board has distinct lines, but the option is off");
        if (given.number("distinct") == 1) board.variant = distinct_lines;
        return board;
    }

    static std::string write_puzzle(const Board& board) {
        return concat(board.size(), board.variant, ':', run_lengths::write_bits(givens_of(board)));
    }

    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        draw_square(view, canvas, cell);
        const Slot& slot = view.board[Place{cell}];
        if (slot.value == blank) return;
        // A given fills its square, and the player's own is round.
        const float swell = 0.05F * win_wave(view.board.size(), cell, view.win);
        const Rect face =
            rect_of(cell).inset(slot.is_given ? 0.025F : mix(0.3F, 0.1F, growth(view, {cell})) - swell);
        if (!view.on_paper)
            canvas.fill(face, slot.value == 0 ? Color::palette(5) : colors::lit,
                        slot.is_given ? 0.08F : 0.5F);
        canvas.text(concat(symbol_of(slot.value)), rect_of(cell),
                    {0.48F, colors::ink, slot.is_given ? Weight::bold : Weight::regular});
        if (look.is_wrong) canvas.outline(rect_of(cell).inset(0.02F), Color::rgb(0xE5484D), 0.09F, 0.08F);
    }
};

GRIDPLAY_EXPORT(Takuzu)
