#include "app/ui/screens/coordinates.hpp"

#include "app/ui/kit/text.hpp"

#include <set>

namespace gridplay::ui {

namespace {

/// Each counts from 1.
struct NamedLines {
    std::set<int> rows;
    std::set<int> columns;
};

/// It knows "r2c3", "row 2" and "columns 1, 4 and 5".
NamedLines lines_named_in(std::string_view words) {
    std::string spaced;
    for (const char letter : words) spaced += is_letter(letter) || is_digit(letter) ? to_upper(letter) : ' ';
    NamedLines named;
    std::set<int>* listing = nullptr;
    for (std::string_view word : split(spaced, ' ')) {
        if (word.empty() || word == "AND") continue;
        const std::optional<int> number = to_number(word);
        if (number && listing != nullptr) listing->insert(*number);
        if (!number) listing = nullptr;
        if (word == "ROW" || word == "ROWS") listing = &named.rows;
        if (word == "COLUMN" || word == "COLUMNS") listing = &named.columns;
        if (!word.starts_with('R')) continue;
        const std::optional<int> row = to_number(take_until(word, 'C').substr(1));
        const std::optional<int> column = to_number(word);
        if (!row || !column) continue;
        named.rows.insert(*row);
        named.columns.insert(*column);
    }
    return named;
}

} // namespace

void draw_coordinates(Frame& frame, Rect card, core::Transform place, Size size, std::string_view words) {
    constexpr float room_for_a_number = 17;
    const NamedLines named = lines_named_in(words);
    if (named.rows.empty() && named.columns.empty()) return;
    const auto draw_number = [&](int number, const std::set<int>& stressed, Point center) {
        const bool is_named = stressed.contains(number);
        if (!is_named && place.scale < room_for_a_number && number % 5 != 0) return;
        if (is_named) frame.canvas().circle(center, 9, colors::accent);
        frame.canvas().text(concat(number), Rect::around(center, 17, 16),
                            {12, is_named ? colors::on_accent : colors::muted_text, Weight::medium});
    };
    const float outside = frame.is_compact() ? 2 : 8;
    for (int column = 0; column < size.width; ++column) {
        const float x = place(center_of({0, column})).x;
        if (x > card.x && x < card.right()) draw_number(column + 1, named.columns, {x, card.y - outside});
    }
    for (int row = 0; row < size.height; ++row) {
        const float y = place(center_of({row, 0})).y;
        if (y > card.y && y < card.bottom()) draw_number(row + 1, named.rows, {card.x - outside, y});
    }
}

} // namespace gridplay::ui
