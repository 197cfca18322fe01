#pragma once

#include <gridplay/logic.hpp>

namespace tents {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr int tree = 'T';

struct Trees : Symbols {
    /// A character of a link tells of up to this many cells. The lower half of its values begin with a tree.
    static constexpr int longest_step = 18;

    constexpr Trees() : Symbols("T") {}

    std::string name() const override { return "Trees"; }
    std::vector<EditKey> edit_keys(const Board& /*board*/) const override { return {{'T', "Tree"}}; }

    std::vector<int> read_code(LinkReader& link, int count) const override {
        std::vector<int> cells;
        while (std::ssize(cells) < count) {
            const int code = link.take_number(2 * longest_step);
            cells.push_back(code < longest_step ? tree : blank);
            link.skip(cells, code % longest_step, count);
        }
        return cells;
    }

    std::string write_code(const std::vector<int>& cells) const override {
        std::string code;
        for (auto first = cells.begin(); first != cells.end();) {
            const auto next = std::find(
                first + 1, first + std::min<std::ptrdiff_t>(longest_step, cells.end() - first), tree);
            const auto blanks = static_cast<int>(next - first) - 1;
            code += to_lower(symbol_of(*first == tree ? blanks : blanks + longest_step));
            first = next;
        }
        return code;
    }

    /// A letter is the number of cells before the next tree, and one more tree lies just past the grid. 'z'
    /// is 25 cells with no tree after them.
    void read_id(Board& board, std::string_view letters) const {
        const int area = board.size().area();
        int next = 0;
        for (const char letter : letters) {
            if (letter != '_' && (letter < 'a' || letter > 'z'))
                throw Error(concat("the ID has ", quote(concat(letter)), " among its trees"));
            next += letter == '_' ? 0 : std::min(letter - 'a' + 1, 25);
            if (letter != 'z' && next < area) board.set_clue(*this, board.size().cell_at(next), tree);
            if (letter != 'z') ++next;
        }
        if (next != area + 1)
            throw Error(concat("the ID's trees ", next <= area ? "stop short of" : "run past",
                               " the end of its grid"));
    }

    void draw(const LogicView& view, Canvas& canvas, Rect area, int /*clue*/, Look look) const override {
        const Point center = area.center();
        const Color leaves = view.on_paper ? colors::muted_text : Color::rgb(0x3C9A5F);
        canvas.fill(Rect::around(center + Point{0, 0.24F}, 0.13F, 0.3F),
                    view.on_paper ? colors::text : Color::rgb(0x9A6B3F), 0.03F);
        for (const Point offset : {Point{0, -0.18F}, Point{-0.14F, 0}, Point{0.14F, 0}})
            canvas.circle(center + offset, 0.19F, leaves);
        if (look.is_broken) draw_error(canvas, cell_under(center));
    }
};

struct Canvases : Marks {
    constexpr Canvases() : Marks("tent", "tents") {}

    static void draw_tent(Canvas& canvas, Point center, float size, Color color) {
        const auto at = [&](float x, float y) { return center + Point{x, y} * size; };
        canvas.polygon({at(0, -0.34F), at(-0.38F, 0.32F), at(-0.11F, 0.32F), at(0, 0)}, color);
        canvas.polygon({at(0, -0.34F), at(0, 0), at(0.11F, 0.32F), at(0.38F, 0.32F)}, color);
    }

    std::string text_at(const Board& board, Cell cell) const override {
        return board.value(cell) == marked ? "A" : "";
    }

    std::vector<Button> buttons(const LogicView& view, const Terms& /*terms*/) const override {
        return {{entry_button, "Tent", !view.ui.takes_notes}, {notes_button, "Grass", view.ui.takes_notes}};
    }

    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override {
        const int value = view.board.value(cell);
        const float grown = growth(view, {cell});
        if (value != blank && !view.on_paper)
            canvas.fill(rect_of(cell).inset(0.025F), colors::good.faded(0.2F * grown), 0.08F);
        if (value == crossed)
            canvas.circle(center_of(cell), 0.045F, colors::good.faded(0.8F * (1 - view.win)));
        if (value != marked) return;
        const Color cloth = look.is_wrong ? colors::bad : view.on_paper ? colors::text : Color::rgb(0xE8892B);
        draw_tent(canvas, center_of(cell), mix(0.5F, 1, grown), cloth);
        if (look.is_wrong) draw_error(canvas, cell);
    }

    void draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const override {
        if (move.action != Move::Action::put) return Marks::draw_advice(view, canvas, move);
        draw_tent(canvas, center_of(move.place.cell), 0.7F, colors::accent.faded(0.5F));
    }
};

} // namespace tents
