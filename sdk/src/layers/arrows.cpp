#include "geometry/arrays.hpp"
#include "layers/keys.hpp"

#include <gridplay/logic/layers/clue_kinds.hpp>

namespace gridplay::logic {

namespace {

constexpr int highest_arrow_count = 255;
/// No way, and then the four in the order of `Direction`, as in a link.
constexpr int arrow_ways = 5;
constexpr std::string_view way_letters = "UDLR";

int way_code(const Arrow& arrow) {
    return arrow.way ? static_cast<int>(*arrow.way) + 1 : 0;
}

int packed_arrow(int count, int way) {
    return (count == unknown ? 0 : count + 1) * arrow_ways + way;
}

Arrow unpacked_arrow(int clue) {
    Arrow arrow{clue < arrow_ways ? unknown : clue / arrow_ways - 1};
    if (clue % arrow_ways != 0) arrow.way = static_cast<Direction>(clue % arrow_ways - 1);
    return arrow;
}

} // namespace

std::optional<Arrow> Arrows::in(const Board& board, Cell cell) const {
    const int clue = board.clue(*this, cell);
    return clue == blank ? std::nullopt : std::optional{unpacked_arrow(clue)};
}

void Arrows::put(Board& board, Cell cell, Arrow arrow) const {
    board.set_clue(*this, cell, packed_arrow(arrow.count, way_code(arrow)));
}

std::string Arrows::text_of(int clue) const {
    const Arrow arrow = unpacked_arrow(std::max(clue, 0));
    return concat(arrow.count == unknown ? "?" : concat(arrow.count), arrow.way ? to_text(*arrow.way) : "");
}

std::optional<int> Arrows::clue_of(std::string_view text) const {
    int way = 0;
    for (const std::string_view marks : {way_letters, std::string_view{"^V<>"}}) {
        const std::size_t found = text.empty() ? std::string_view::npos : marks.find(to_upper(text.back()));
        if (found != std::string_view::npos) way = static_cast<int>(found) + 1;
    }
    if (way != 0) text.remove_suffix(1);
    if (text == "?") return packed_arrow(unknown, way);
    const std::optional<int> count = to_number(text);
    if (!count || *count < 0 || *count > highest_arrow_count) return std::nullopt;
    return packed_arrow(*count, way);
}

std::string Arrows::what_a_clue_is() const {
    return "a number with U, D, L or R after it";
}

std::vector<int> Arrows::read_code(LinkReader& link, int count) const {
    std::vector<int> clues;
    while (count_of(clues) < count) {
        const char first = link.take();
        if (first >= 'a' && first <= 'z') {
            link.skip(clues, first - 'a' + 1, count);
            continue;
        }
        // '+' is a plain block, which has neither.
        const int way = first == '+' ? 0 : link.digit_value(first, 2 * arrow_ways);
        if (way >= arrow_ways) {
            clues.push_back(packed_arrow(link.take_number(16, 2), way - arrow_ways));
        } else {
            const char digit = first == '+' ? '.' : link.take();
            clues.push_back(packed_arrow(digit == '.' ? unknown : link.digit_value(digit, 16), way));
        }
    }
    return clues;
}

std::string Arrows::write_code(const std::vector<int>& clues) const {
    return link_code::with_gaps(clues, 'a', [](int clue) {
        const Arrow arrow = unpacked_arrow(clue);
        if (arrow.count == unknown) return concat(way_code(arrow), '.');
        return concat(way_code(arrow) + (arrow.count < 16 ? 0 : arrow_ways), link_code::hex(arrow.count));
    });
}

void Arrows::draw(const LogicView& view, Canvas& canvas, Rect area, int clue, Look look) const {
    const Arrow arrow = unpacked_arrow(clue);
    const Color color = clue_color(view, look);
    canvas.fill(area.inset(0.025F), view.on_paper ? colors::muted_text.faded(0.15F) : colors::wall, 0.08F);
    // The arrow runs along the top of the number, or along its right.
    Point aside{};
    if (arrow.way) aside = is_vertical(*arrow.way) ? Point{1, 0} : Point{0, -1};
    canvas.text(arrow.count == unknown ? "?" : concat(arrow.count),
                Rect::around(area.center() - aside * 0.12F, 0.56F, 1), {0.48F, color, Weight::medium});
    if (!arrow.way) return;
    const Point middle = area.center() + aside * 0.27F;
    const Point ahead = unit_vector(*arrow.way);
    const Point neck = middle + ahead * 0.1F;
    canvas.line({middle - ahead * 0.28F, neck}, color, 0.05F);
    canvas.polygon({neck + aside * 0.11F, middle + ahead * 0.33F, neck - aside * 0.11F}, color);
}

std::vector<EditKey> Arrows::edit_keys(const Board& /*board*/) const {
    std::vector<EditKey> keys = keys_for(concat(decimal_keys, '?'));
    keys.insert(keys.end(), {{'U', "Up"}, {'D', "Down"}, {'L', "Left"}, {'R', "Right"}});
    return keys;
}

bool Arrows::type_into(Board& board, const Place& place, char key, bool is_typing) const {
    Arrow arrow = in(board, place.cell).value_or(Arrow{});
    const std::size_t way = way_letters.find(key);
    if (way != std::string_view::npos) arrow.way = static_cast<Direction>(way);
    if (is_digit(key)) arrow.count = lengthened(is_typing ? arrow.count : 0, key, highest_arrow_count);
    if (key == '?') arrow.count = unknown;
    put(board, place.cell, arrow);
    if (key == '\0') set(board, place, blank);
    return way != std::string_view::npos;
}

} // namespace gridplay::logic
