#pragma once

#include <gridplay/logic.hpp>

namespace star_battle {

using namespace gridplay;
using namespace gridplay::logic;

inline void draw_star(Canvas& canvas, Point center, float radius, Color color) {
    constexpr int five_pointed_symbol = 3;
    draw_symbol(canvas, center, radius, five_pointed_symbol, color);
}

/// How many stars each row, column and room has. It stands above the grid, and first in a link.
struct StarCount : Numbers {
    constexpr StarCount() : Numbers(1, 25, Where::top_and_left) {}

    static Cell cell_for(Size size) { return {-1, size.width - 1}; }
    int of(const Board& board) const { return std::max(board.clue(*this, cell_for(board.size())), 1); }
    void put(Board& board, int count) const { board.set_clue(*this, cell_for(board.size()), count); }

    std::string name() const override { return "Stars"; }
    std::vector<Place> places(Size size) const override { return {{cell_for(size)}}; }
    bool is_thinned() const override { return false; }
    void tidy(Board& board) const override { put(board, of(board)); }
    std::string write_link(const Board& board) const override { return concat(of(board), '/'); }

    void read_link(Board& board, LinkReader& link) const override {
        int count = link.take_number(10);
        for (char next = link.take(); next != '/'; next = link.take()) {
            if (count >= 10) link.refuse();
            count = 10 * count + link.digit_value(next, 10);
        }
        put(board, count);
    }

    void draw(const LogicView& /*view*/, Canvas& canvas, Rect area, int clue, Look /*look*/) const override {
        canvas.text(text_of(clue), {area.x, area.y + 0.05F, 0.45F, 1},
                    {0.5F, colors::text, Weight::medium, Align::right});
        draw_star(canvas, area.center() + Point{0.24F, 0.05F}, 0.22F, colors::text);
    }
};

struct Stars : Marks {
    constexpr Stars() : Marks("star", "stars") {}

    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override {
        if (view.board.value(cell) != marked) return Marks::draw_cell(view, canvas, cell, look);
        const Color color = look.is_wrong ? colors::bad : view.on_paper ? colors::text : Color::rgb(0xE9A820);
        draw_star(canvas, center_of(cell) + Point{0, 0.03F}, mix(0.2F, 0.39F, growth(view, {cell})), color);
        if (look.is_wrong) draw_error(canvas, cell);
    }

    void draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const override {
        if (move.action != Move::Action::put) return Marks::draw_advice(view, canvas, move);
        draw_star(canvas, center_of(move.place.cell), 0.3F, colors::accent.faded(0.5F));
    }
};

} // namespace star_battle
