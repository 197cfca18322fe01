// A grid with a row a line may be drawn with borders, and those say which puzzle it is: the boxes may be
// tall, or a jigsaw's. A border is a divider that is heavier than the lightest one in the grid.

#include "written_grid.hpp"

#include <set>
#include <span>

namespace sudoku {

using namespace gridplay;

namespace {

constexpr std::string_view dividers = " |";

/// What stands between two cells or two rows.
struct Divider {
    int lines = 0; ///< Its bars, or the weight of its rule.
    int space = 0;
};

struct DrawnRow {
    std::size_t line = 0;
    std::vector<std::string_view> cells{};
    std::vector<Divider> dividers{}; ///< One before each cell but the first.

    void add(std::string_view cell, Divider before) {
        if (!cells.empty()) dividers.push_back(before);
        cells.push_back(cell);
    }
};

/// Tidying makes every upright line a bar, so a heavy one is doubled first.
std::string with_heavy_lines_doubled(BoardText text) {
    std::string doubled;
    bool has_heavy_line = false;
    for (std::string_view rest = text.untidied; !rest.empty();) {
        const std::string_view character = first_character(rest);
        const bool is_heavy = character == "┃" || character == "║";
        has_heavy_line = has_heavy_line || is_heavy;
        doubled += is_heavy ? "||" : character;
        rest.remove_prefix(character.size());
    }
    return has_heavy_line ? tidy_text(doubled) : std::string{text.text};
}

/// Its cells are words, or else single characters. Nothing but spaces between two bars is a blank cell.
DrawnRow cut_row(std::string_view line, bool by_character) {
    DrawnRow row;
    Divider divider;
    int spaces_since_bar = 0;
    while (!line.empty()) {
        if (line.front() == ' ') {
            ++divider.space;
            ++spaces_since_bar;
            line.remove_prefix(1);
        } else if (line.front() == '|') {
            if (divider.lines > 0 && spaces_since_bar > 0) row.add("", std::exchange(divider, {}));
            ++divider.lines;
            spaces_since_bar = 0;
            line.remove_prefix(1);
        } else {
            const std::string_view cell = line.substr(0, by_character ? 1 : line.find_first_of(dividers));
            row.add(cell, std::exchange(divider, {}));
            line.remove_prefix(cell.size());
        }
    }
    return row;
}

/// It has no mark that a rule or a drawing's spacing couldn't have.
bool is_bare(std::string_view line) {
    return line.find_first_not_of("-| ") == std::string_view::npos;
}

std::vector<DrawnRow> rows_of_length(std::span<const std::string_view> lines, int side, int highest_digit) {
    const auto is_cell = [highest_digit](std::string_view mark) {
        return read_digit(mark, highest_digit).has_value();
    };
    std::vector<DrawnRow> rows;
    for (std::size_t number = 0; number < lines.size(); ++number) {
        for (const bool by_character : {false, true}) {
            DrawnRow row = cut_row(lines[number], by_character);
            if (std::ssize(row.cells) != side || !std::all_of(row.cells.begin(), row.cells.end(), is_cell))
                continue;
            row.line = number;
            rows.push_back(std::move(row));
            break;
        }
    }
    return rows;
}

/// Bare lines are rows if the grid needs them all, and rules if it needs none. A line of blank cells is never
/// a rule.
std::vector<DrawnRow> find_rows(std::span<const std::string_view> lines, int highest_digit) {
    const auto is_rule = [&](const DrawnRow& row) {
        return is_bare(lines[row.line]) && lines[row.line].find('-') != std::string_view::npos;
    };
    for (const int side : sides) {
        std::vector<DrawnRow> rows = rows_of_length(lines, side, highest_digit);
        if (std::ssize(rows) != side) std::erase_if(rows, is_rule);
        if (std::ssize(rows) == side) return rows;
    }
    return {};
}

/// 0 unless the line is a rule.
int weight_of_rule(std::string_view line) {
    if (line.find_first_not_of("+-=|:.'* ") != std::string_view::npos) return 0;
    if (line.find('=') != std::string_view::npos) return 2;
    return line.find('-') != std::string_view::npos ? 1 : 0;
}

std::vector<Divider> dividers_between(const std::vector<DrawnRow>& rows,
                                      std::span<const std::string_view> lines) {
    std::vector<Divider> between;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        Divider& divider = between.emplace_back();
        for (std::size_t line = rows[index - 1].line + 1; line < rows[index].line; ++line) {
            divider.lines = std::max(divider.lines, weight_of_rule(lines[line]));
            ++divider.space;
        }
    }
    // Markdown demands a rule under its first row.
    const auto has_rule = [](Divider divider) { return divider.lines > 0; };
    if (std::none_of(between.begin() + 1, between.end(), has_rule)) between.front() = {};
    return between;
}

constexpr int no_borders = 0;
constexpr int irregular = -1;

/// After how many cells each border comes, if that is the same in every list and all along it.
int spacing_of_borders(const std::vector<std::vector<Divider>>& lists, int Divider::*weight) {
    std::set<int> weights;
    for (const std::vector<Divider>& list : lists) {
        for (const Divider& divider : list) weights.insert(divider.*weight);
    }
    if (weights.size() == 1) return no_borders;
    const auto is_border = [&](const Divider& divider) { return divider.*weight > *weights.begin(); };
    const std::vector<Divider>& first = lists.front();
    const auto spacing =
        static_cast<int>(std::find_if(first.begin(), first.end(), is_border) - first.begin()) + 1;
    for (const std::vector<Divider>& list : lists) {
        int cells = 0;
        for (const Divider& divider : list) {
            if (is_border(divider) != (++cells % spacing == 0)) return irregular;
        }
    }
    return (std::ssize(first) + 1) % spacing == 0 ? spacing : irregular;
}

Size box_drawn(const std::vector<DrawnRow>& rows, std::span<const std::string_view> lines) {
    const auto side = static_cast<int>(rows.size());
    std::vector<std::vector<Divider>> along;
    along.reserve(rows.size());
    for (const DrawnRow& row : rows) along.push_back(row.dividers);
    const std::vector<std::vector<Divider>> down{dividers_between(rows, lines)};

    const int width = spacing_of_borders(along, &Divider::lines);
    const int height = spacing_of_borders(down, &Divider::lines);
    if (width == irregular || height == irregular)
        throw Error("its borders are irregular, so this is a jigsaw Sudoku, which gridplay lacks");
    if (width != no_borders) return {width, height != no_borders ? height : side / width};
    if (height != no_borders) return {side / height, height};

    // Spaces are often careless, so they count only where they plainly make tall boxes.
    const auto shorter = usual_box(side).height;
    const int spaced_width = spacing_of_borders(along, &Divider::space);
    const int spaced_height = spacing_of_borders(down, &Divider::space);
    const bool is_tall = spaced_width > 0 ? spaced_width == shorter && spaced_height != shorter
                                          : spaced_height == side / shorter;
    return is_tall ? Size{shorter, side / shorter} : Size{};
}

} // namespace

std::optional<Drawing> read_drawing(BoardText text, int highest_digit) {
    constexpr std::size_t longest_text = 1 << 16;
    const bool has_rows = std::count(text.text.begin(), text.text.end(), '\n') + 1 >= sides.front();
    if (!has_rows || std::max(text.text.size(), text.untidied.size()) > longest_text) return std::nullopt;
    const std::string doubled = with_heavy_lines_doubled(text);
    const std::vector<std::string_view> lines = split(doubled, '\n');
    const std::vector<DrawnRow> rows = find_rows(lines, highest_digit);
    if (rows.empty()) return std::nullopt;

    // Every line keeps its number, and titles are left for the grid reader to account for.
    std::vector<std::string> plain_lines;
    plain_lines.reserve(lines.size());
    for (const std::string_view line : lines)
        plain_lines.emplace_back(is_bare(line) || weight_of_rule(line) > 0 ? "" : line);
    for (const DrawnRow& row : rows) {
        std::string& plain = plain_lines[row.line];
        plain.clear();
        for (const std::string_view& cell : row.cells)
            plain += concat(&cell == row.cells.data() ? "" : ",", cell);
    }
    Drawing drawing{"", box_drawn(rows, lines)};
    for (const std::string& line : plain_lines) drawing.plain_text += line + '\n';
    return drawing;
}

} // namespace sudoku
