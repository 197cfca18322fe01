#include "geometry/arrays.hpp"
#include "layers/keys.hpp"

#include <gridplay/logic/layers/clue_kinds.hpp>

namespace gridplay::logic {

namespace {

/// A clue is its total to the right, and this many times its total down. 0 is no total.
constexpr int down_unit = 64;
/// A link's character for each total. Both '0' and '-' are none.
constexpr std::string_view total_codes = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

int take_total(LinkReader& link, char code) {
    const std::size_t total = code == '-' ? 0 : total_codes.find(code);
    if (total == std::string_view::npos) link.refuse();
    return static_cast<int>(total);
}

char code_of_total(int total) {
    return total <= 0 ? '-' : total_codes[static_cast<std::size_t>(total)];
}

/// The margin's blocks, in the order of a link, each with the way that it faces.
std::vector<Place> margin_blocks(Size size) {
    std::vector<Place> all;
    for (const Cell cell : row(size, -1).cells) all.push_back({cell, Direction::down});
    for (const Cell cell : column(size, -1).cells) all.push_back({cell, Direction::right});
    return all;
}

} // namespace

bool Sums::is_block(const Board& board, Cell cell) const {
    return !board.size().contains(cell) || board.clue(*this, cell) != blank;
}

int Sums::total(const Board& board, Cell block, Direction way) const {
    const int clue = std::max(board.clue(*this, block), 0);
    const int found = way == Direction::down ? clue / down_unit : clue % down_unit;
    return found == 0 ? blank : found;
}

void Sums::set_total(Board& board, Cell block, Direction way, int total) const {
    const auto new_total = [&](Direction which) {
        return std::max(which == way ? total : this->total(board, block, which), 0);
    };
    const int clue = new_total(Direction::down) * down_unit + new_total(Direction::right);
    board.set_clue(*this, block, clue == plain_block && !board.size().contains(block) ? blank : clue);
}

std::vector<Sums::Run> Sums::runs(const Board& board) const {
    std::vector<Run> all;
    for (const Cell start : board.clue_cells()) {
        for (const Direction way : right_and_down) {
            if (!is_block(board, start) || is_block(board, start.step(way))) continue;
            int length = 1;
            while (!is_block(board, start.step(way, length + 1))) ++length;
            const bool is_down = way == Direction::down;
            const int sum = total(board, start, way);
            const char* name = sum == blank ? "the run from {cell}"
                               : is_down    ? "the {n} down from {cell}"
                                            : "the {n} across from {cell}";
            Group group = block(start.step(way), is_down ? Size{1, length} : Size{length, 1}, name, sum);
            group.subject.clue_at = Place{start, way};
            all.push_back({start, way, std::move(group)});
        }
    }
    return all;
}

std::vector<Place> Sums::places(Size size) const {
    std::vector<Place> all;
    for (const Cell cell : block({-1, -1}, {size.width + 1, size.height + 1}, "", 0).cells)
        all.push_back({cell});
    return all;
}

std::string Sums::text_of(int clue) const {
    if (clue == plain_block) return "#";
    const auto part = [](int total) { return total == 0 ? "" : concat(total); };
    return concat(part(clue / down_unit), '\\', part(clue % down_unit));
}

std::optional<int> Sums::clue_of(std::string_view text) const {
    if (text == "#" || text == "X" || text == "x") return plain_block;
    if (text.find('\\') == std::string_view::npos) return std::nullopt;
    const auto part = [](std::string_view digits) {
        return digits.empty() ? 0 : to_number(digits).value_or(-1);
    };
    const int down = part(take_until(text, '\\'));
    const int right = part(text);
    if (std::min(down, right) < 0 || std::max(down, right) > highest_total) return std::nullopt;
    return down * down_unit + right;
}

std::string Sums::what_a_clue_is() const {
    return "#, totals such as 3\\16";
}

std::string Sums::text_at(const Board& board, Cell cell) const {
    const bool is_shown = cell.row < board.size().height && cell.column < board.size().width;
    return is_shown && is_block(board, cell) ? text_of(std::max(board.clue(*this, cell), plain_block)) : "";
}

void Sums::read_link(Board& board, LinkReader& link) const {
    std::vector<int> clues;
    while (count_of(clues) < board.size().area()) {
        const char first = link.take();
        if (first >= 'k' && first <= 'z') {
            link.skip(clues, first - 'k' + 1, board.size().area());
        } else if (first == '.') {
            clues.push_back(plain_block);
        } else {
            const int down = take_total(link, first);
            clues.push_back(down * down_unit + take_total(link, link.take()));
        }
    }
    for (const Cell cell : board.cells())
        board.set_clue(*this, cell, clues[static_cast<std::size_t>(board.size().index_of(cell))]);
    for (const Place& margin : margin_blocks(board.size())) {
        if (!is_block(board, margin.cell.step(*margin.side)))
            set_total(board, margin.cell, *margin.side, take_total(link, link.take()));
    }
}

std::string Sums::write_link(const Board& board) const {
    std::vector<int> clues;
    for (const Cell cell : board.cells()) clues.push_back(board.clue(*this, cell));
    std::string code = link_code::with_gaps(clues, 'k', [](int clue) {
        return clue == plain_block ? "."
                                   : concat(code_of_total(clue / down_unit), code_of_total(clue % down_unit));
    });
    for (const Place& margin : margin_blocks(board.size())) {
        if (!is_block(board, margin.cell.step(*margin.side)))
            code += code_of_total(total(board, margin.cell, *margin.side));
    }
    return code;
}

Rect Sums::edit_area(const Place& place) const {
    if (!place.side) return rect_of(place.cell);
    const Point to_half = place.side == Direction::right ? Point{0.21F, -0.2F} : Point{-0.19F, 0.22F};
    return Rect::around(center_of(place.cell) + to_half, 0.54F, 0.5F);
}

void Sums::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    const Color ground = view.on_paper ? colors::muted_text.faded(0.25F) : Color::rgb(0x0E1015);
    const Color ink = view.on_paper ? colors::text : colors::white;
    for (const Place& place : places(view.board.size())) {
        const Cell cell = place.cell;
        if (!is_block(view.board, cell)) continue;
        const Rect box = rect_of(cell);
        canvas.fill(box.inset(view.on_paper ? 0 : 0.025F), ground, view.on_paper ? 0 : 0.08F);
        if (view.on_paper) draw_square(view, canvas, cell);
        if (view.board.clue(*this, cell) <= plain_block) continue;
        canvas.line({box.inset(0.08F).corner(), box.corner() + Point{0.92F, 0.92F}}, ink.faded(0.45F),
                    0.025F);
        for (const Direction way : right_and_down) {
            const int sum = total(view.board, cell, way);
            const Look look = looks.of({cell, way});
            // The block is dark in both themes, so it needs the lighter red.
            const Color color = look.is_broken ? Color::rgb(0xFF8F87) : clue_color(view, look, ink);
            if (sum != blank)
                canvas.text(concat(sum), edit_area({cell, way}), {0.34F, color, Weight::medium});
        }
    }
}

std::vector<EditKey> Sums::edit_keys(const Board& /*board*/) const {
    std::vector<EditKey> keys = keys_for(decimal_keys);
    keys.push_back({'#', "Block"});
    return keys;
}

std::vector<Place> Sums::edit_places(const Board& board) const {
    std::vector<Place> all;
    for (const Place& place : places(board.size())) {
        const std::size_t before = all.size();
        for (const Direction way : {Direction::down, Direction::right}) {
            if (is_block(board, place.cell) && !is_block(board, place.cell.step(way)))
                all.push_back({place.cell, way});
        }
        if (all.size() == before && board.size().contains(place.cell)) all.push_back(place);
    }
    return all;
}

bool Sums::type_into(Board& board, const Place& place, char key, bool is_typing) const {
    if (!is_digit(key)) {
        // A total goes first, and then its block.
        const bool has_total = place.side && total(board, place.cell, *place.side) != blank;
        if (has_total) set_total(board, place.cell, *place.side, blank);
        if (!has_total && board.size().contains(place.cell))
            set(board, place, key == '#' ? plain_block : blank);
        return true;
    }
    if (!place.side) return true;
    const int sum = lengthened(is_typing ? total(board, place.cell, *place.side) : 0, key, highest_total);
    set_total(board, place.cell, *place.side, sum);
    return 10 * sum > highest_total;
}

void Sums::clear(Board& board) const {
    for (const Place& place : places(board.size())) set(board, place, blank);
}

void Sums::tidy(Board& board) const {
    for (const Cell cell : board.cells_with_clues(board.layers().plane_of(*this))) {
        for (const Direction way : right_and_down) {
            if (is_block(board, cell.step(way))) set_total(board, cell, way, blank);
        }
    }
}

} // namespace gridplay::logic
