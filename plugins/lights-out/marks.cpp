#include "marks.hpp"

#include "rules.hpp"

#include <gridplay/reader/grid_reader.hpp>

namespace lights_out {

namespace {

enum class Meaning : std::uint8_t { dark, lit, letter_o, hole };

struct Mark {
    std::string_view text;
    Meaning meaning;
};

constexpr std::uint8_t hole_mark = 0;
constexpr std::string_view how_to_write = "write 1 for on and 0 for off";

const std::vector<Mark>& known_marks() {
    static const std::vector<Mark> known = [] {
        std::vector<Mark> marks{{"~", Meaning::hole}, {"O", Meaning::letter_o}};
        for (const char* lit :
             {"1", "#", "*", "x", "@", "on", "true", "■", "●", "█", "◼", "▪", "★", "•", "💡", "🟨", "🟡"})
            marks.push_back({lit, Meaning::lit});
        for (const char* dark :
             {"0", ".", "-", "_", "off", "false", "□", "○", "░", "◻", "▫", "☆", "·", "⬛", "⚫"})
            marks.push_back({dark, Meaning::dark});
        return marks;
    }();
    return known;
}

/// Its place among the known marks.
std::optional<std::uint8_t> read_mark(std::string_view text) {
    const std::vector<Mark>& known = known_marks();
    const auto found = std::find_if(known.begin(), known.end(), [text](const Mark& mark) {
        return equal_ignoring_case(text, mark.text);
    });
    if (found == known.end()) return std::nullopt;
    return static_cast<std::uint8_t>(found - known.begin());
}

/// Which of the board's marks is the lit one, if any. Each state has one mark.
std::optional<std::uint8_t> lit_mark_of(const Grid<std::uint8_t>& marks) {
    std::vector<int> uses(known_marks().size());
    for (int index = 0; index < marks.size().area(); ++index) ++uses[marks[index]];
    std::vector<std::uint8_t> used;
    for (std::size_t mark = 0; mark < uses.size(); ++mark) {
        if (uses[mark] > 0 && mark != hole_mark) used.push_back(static_cast<std::uint8_t>(mark));
    }
    // The rarest is the likeliest to be the slip.
    std::stable_sort(used.begin(), used.end(),
                     [&](std::uint8_t a, std::uint8_t b) { return uses[a] > uses[b]; });
    const auto refuse = [&](std::uint8_t mark, const std::string& cause) {
        throw Error(concat(name_of(marks.find(mark).value()), ": ", quote(known_marks()[mark].text), cause,
                           "; ", how_to_write));
    };
    if (used.size() > 2) refuse(used.back(), " is a third mark, and a light has two states");

    std::array<std::optional<std::uint8_t>, 3> by_meaning;
    for (const std::uint8_t mark : used) {
        const auto earlier =
            std::exchange(by_meaning[static_cast<std::size_t>(known_marks()[mark].meaning)], mark);
        if (earlier)
            refuse(mark,
                   concat(" and ", quote(known_marks()[*earlier].text), " are two marks for one state"));
    }
    const auto [dark, lit, letter_o] = by_meaning;
    if (!letter_o || lit == read_mark("x")) return lit;
    if (!dark || dark == read_mark("0")) refuse(*letter_o, ", the letter, could be on or off here");
    return letter_o;
}

MarkedLights read_two_states(BoardText text, bool may_be_canonical) {
    const bool may_have_more = text.text.find_first_of("234") != std::string_view::npos;
    const std::string cell =
        concat("a light; ", how_to_write, may_have_more ? ", or give --option states=N" : "");
    const GridForm form{
        .cell = cell, .compact = true, .max = largest_cross, .may_be_canonical = may_be_canonical};
    const Grid<std::uint8_t> marks = read_grid(text, form, read_mark);
    const std::optional<std::uint8_t> lit_mark = lit_mark_of(marks);
    MarkedLights read{Lights{marks.size(), 2}, BitGrid{marks.size()}};
    for (const Cell place : marks.cells()) {
        if (marks[place] == lit_mark) read.lights.bits().set(place);
        if (marks[place] == hole_mark) read.holes.set(place);
    }
    return read;
}

} // namespace

MarkedLights read_lights(BoardText text, int states, bool may_be_canonical) {
    if (states == 2) return read_two_states(text, may_be_canonical);
    const std::string allowed = std::string{"01234"}.substr(0, static_cast<std::size_t>(states)) + '~';
    const Grid<char> digits = read_grid(text, allowed, {.may_be_canonical = may_be_canonical});
    MarkedLights read{Lights{digits.size(), states}, BitGrid{digits.size()}};
    for (const Cell cell : digits.cells()) {
        if (digits[cell] == '~') {
            read.holes.set(cell);
        } else {
            read.lights.set(cell, digits[cell] - '0');
        }
    }
    return read;
}

std::string write_lights(const Lights& lights, const BitGrid* holes) {
    std::string text;
    for (const Cell cell : lights.size().cells()) {
        if (cell.column == 0 && cell.row > 0) text += '/';
        text += holes != nullptr && (*holes)[cell] ? '~' : static_cast<char>('0' + lights[cell]);
    }
    return text;
}

} // namespace lights_out
