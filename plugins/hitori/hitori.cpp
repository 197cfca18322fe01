#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

/// A link has one character for each cell, in base 36.
struct HitoriNumbers : Counts {
    static constexpr int base = 36;

    constexpr HitoriNumbers() : Counts(1, 100) {}

    std::vector<int> read_code(LinkReader& link, int count) const override {
        std::vector<int> numbers;
        while (std::ssize(numbers) < count) {
            const char first = link.take();
            if (first == '.' || first == '@') {
                numbers.push_back(first == '.' ? blank : unknown);
            } else {
                numbers.push_back(first == '-' ? link.take_number(base, 2) : link.digit_value(first, base));
            }
        }
        return numbers;
    }

    std::string write_code(const std::vector<int>& numbers) const override {
        std::string code;
        for (const int number : numbers) {
            if (number >= base) code += concat('-', symbol_of(number / base));
            code += number == blank ? '.' : number == unknown ? '@' : to_lower(symbol_of(number % base));
        }
        return code;
    }
};

struct Hitori : Puzzle<Hitori> {
    static constexpr HitoriNumbers numbers{};
    static constexpr Shading shaded{};
    static constexpr Layers layers{numbers, shaded};

    static constexpr PuzzLink puzz_link{"hitori"};
    static constexpr TathamGame tatham_game{"Singles", "dek"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = hitori::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {.id = "hitori",
                .name = "Hitori",
                .tagline = "Shade the repeats",
                .rules = "Shade some cells, so that no number is left twice in a row or a column. Shaded "
                         "cells never share a side, and the clear cells are all one piece.",
                .controls = "Click or drag to shade; the other button rings a cell that stays clear. With "
                            "keys: Enter shades, and X rings.",
                .notation = "A board is a puzz.link link, a game ID of Simon Tatham's Singles, or a grid of "
                            "numbers. The move r2c3 shades that cell, r2c3x rings it, and r2c3e erases.",
                .sample = "hitori/6/6/145516144355435561251541523154514435;r1c1,r1c4,r2c2,r2c5,r3c3,r4c4",
                .sizes = {.min = {5, 5}, .max = {20, 20}, .initial = {8, 8}},
                .count = {"shaded cell", "shaded cells"},
                .presets = graded_presets({6, 8, 12}),
                .family = "shading"};
    }

    static void rules(const Board& board, Rules& rules) {
        rules.never_beside(marked, "shaded cells never share a side");
        std::vector<Group> repeats = hitori::repeats_in(board);
        for (const Group& same : repeats) {
            rules.at_least(static_cast<int>(same.cells.size()) - 1, rules.are(same.cells), same.subject)
                .by(hitori::one_stays)
                .because("only one of {} can stay clear")
                .when_broken("two of {} would be clear");
        }
        one_region(rules, crossed, "the clear cells must be one piece")
            .when_broken("the clear cells would be cut in two");
        hitori::add_patterns(rules, std::move(repeats));
    }

    /// A shaded cell repeats the number of a clear one in its row or column, mostly one that is near.
    static void disguise(Board& board, Cell cell, Rng& rng) {
        std::vector<Cell> models;
        for (const Direction way : directions) {
            for (const Cell seen : ray(board.size(), cell, way)) {
                if (board.value(seen) != marked)
                    models.insert(models.end(), distance(cell, seen) <= 2 ? 2 : 1, seen);
            }
        }
        board.set_clue(cell, board.clue(rng.pick(models)));
    }

    /// The shading leaves no room for more, or else a cell with no twin could be shaded or not.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        if (!fill(board, rng)) return std::nullopt;
        const Grid<int> square = random_latin_square(std::max(deal.size.width, deal.size.height), rng);
        for (const Cell cell : board.cells()) board.set_clue(cell, square[cell]);
        for (const Cell cell : board.cells()) {
            if (board.value(cell) == marked) disguise(board, cell, rng);
        }
        return board;
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        const std::vector<Cell> near = those_where(within(solved.size(), in_doubt, 1),
                                                   [&](Cell cell) { return solved.value(cell) == marked; });
        if (!near.empty()) disguise(solved, rng.pick(near), rng);
        return true;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }

    /// Past 9 come the small letters, and then the capitals.
    static void read_id(const TathamId& id, Board& board) {
        if (std::ssize(id.body) != id.size.area())
            throw Error(
                concat("the ID has ", id.body.size(), " characters for its ", id.size.area(), " cells"));
        for (const Cell cell : board.cells()) {
            const char symbol = id.body[static_cast<std::size_t>(id.size.index_of(cell))];
            const int number = value_of_symbol(static_cast<unsigned char>(symbol));
            if (number == blank) throw Error(concat("the ID has no number for ", name_of(cell)));
            board.set_clue(cell, symbol == to_lower(symbol) ? number : number + 26);
        }
    }

    static std::vector<Button> buttons(const LogicView& view) {
        std::vector<Button> all = Puzzle::buttons(view);
        if (view.mode != Mode::edit) all.back().label = "Ring";
        return all;
    }

    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        if (view.board.value(cell) != crossed) return Puzzle::draw_cell(view, canvas, cell, look);
        draw_square(view, canvas, cell);
        const Color ring = look.is_wrong ? colors::bad : colors::accent;
        canvas.circle(center_of(cell), 0.41F, ring.faded(growth(view, {cell}) * (1 - view.win)), 0.05F);
        draw_clue(view, canvas, cell, look);
    }
};

GRIDPLAY_EXPORT(Hitori)
