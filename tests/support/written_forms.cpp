#include "tests/support/written_forms.hpp"

#include <gridplay/text/text.hpp>

namespace gridplay::test {

namespace {

Marks each_within(Marks marks, std::string_view before, std::string_view after, std::size_t width = 0) {
    for (const Cell cell : marks.cells()) {
        marks[cell].insert(0, width - std::min(width, marks[cell].size()), ' ');
        marks[cell] = concat(before, marks[cell], after);
    }
    return marks;
}

std::string rows_within(const Marks& marks, std::string_view between_cells, std::string_view before,
                        std::string_view after, std::string_view between_rows = "\n") {
    return concat(before, grid_text(marks, between_cells, concat(after, between_rows, before)), after);
}

std::string repeated(std::string_view part, int times) {
    std::string text;
    while (times-- > 0) text += part;
    return text;
}

std::string boxed(const Marks& marks, std::string_view bar, std::string_view corner, std::string_view dash) {
    const std::string rule = concat(repeated(concat(corner, repeated(dash, 4)), marks.width()), corner);
    const std::string rows = rows_within(each_within(marks, "", " ", 3), bar, bar, bar, '\n' + rule + '\n');
    return concat(rule, '\n', rows, '\n', rule);
}

std::string markdown(const Marks& marks, std::string_view dashes) {
    std::string text = rows_within(each_within(marks, " ", " "), "|", "|", "|") + '\n';
    return text.insert(text.find('\n'), concat("\n|", repeated(concat(dashes, '|'), marks.width())));
}

/// With the columns named along the top and the rows down the side, as a data frame has them.
Marks with_headings(const Marks& marks, bool in_letters) {
    Marks all{Size{marks.width() + 1, marks.height() + 1}};
    for (const Cell cell : marks.cells()) {
        all[Cell{cell.row + 1, cell.column + 1}] = marks[cell];
        all[Cell{0, cell.column + 1}] =
            in_letters ? concat(static_cast<char>('A' + cell.column)) : concat(cell.column);
        all[Cell{cell.row + 1, 0}] = concat(cell.row + (in_letters ? 1 : 0));
    }
    return all;
}

std::string with_row_labels(const Marks& marks) {
    std::string text;
    const std::string rows = grid_text(marks, " ", "\n");
    int number = 0;
    for (const std::string_view row : split(rows, '\n')) text += concat("Row ", ++number, ": ", row, '\n');
    return text;
}

WrittenForm separated_by(std::string_view cells, std::string_view rows) {
    return {.name = concat("cells between ", quote(cells), ", rows between ", quote(rows)),
            .write = [=](const Marks& marks) { return grid_text(marks, cells, rows); },
            .shows_empty_cells = cells.find_first_of(",;\t") != std::string_view::npos && rows == "\n",
            .needs_single_characters = cells.empty(),
            .is_one_row_a_line = rows == "\n"};
}

std::vector<WrittenForm> all_forms() {
    std::vector<WrittenForm> forms;
    for (const char* cells : {"", " ", ",", ", ", ";", "\t", "|"}) forms.push_back(separated_by(cells, "\n"));
    for (const char* cells : {"", " ", ","}) forms.push_back(separated_by(cells, "/"));
    forms.push_back(separated_by(" ", "; "));
    forms.push_back(separated_by(",", "|"));
    const auto add_table = [&](const char* name, std::function<std::string(const Marks&)> write) {
        forms.push_back({name, std::move(write), true});
    };
    add_table("quoted CSV",
              [](const Marks& marks) { return grid_text(each_within(marks, "\"", "\""), ",", "\n"); });
    add_table("CSV with headings",
              [](const Marks& marks) { return grid_text(with_headings(marks, true), ",", "\n"); });
    add_table("pandas' CSV",
              [](const Marks& marks) { return grid_text(with_headings(marks, false), ",", "\n"); });
    add_table("Markdown", [](const Marks& marks) { return markdown(marks, "---"); });
    add_table("Markdown, centred", [](const Marks& marks) { return markdown(marks, ":-:"); });
    add_table("ASCII boxes", [](const Marks& marks) { return boxed(marks, "|", "+", "-"); });
    add_table("Unicode boxes", [](const Marks& marks) { return boxed(marks, "│", "┼", "─"); });
    add_table("cells in brackets",
              [](const Marks& marks) { return grid_text(each_within(marks, "[", "]", 1), "", "\n"); });
    add_table("HTML", [](const Marks& marks) {
        return concat("<table>\n", rows_within(each_within(marks, "<td>", "</td>"), "", "<tr>", "</tr>"),
                      "</table>");
    });
    add_table("JSON", [](const Marks& marks) {
        return concat('[', rows_within(each_within(marks, "\"", "\""), ", ", "[", "]", ", "), ']');
    });
    forms.push_back(
        {"aligned", [](const Marks& marks) { return grid_text(each_within(marks, "", "", 4), "", "\n"); }});
    forms.push_back({"labelled rows", with_row_labels});
    forms.push_back({"NumPy", [](const Marks& marks) {
                         return concat("array([", rows_within(marks, ", ", "[", "]", ",\n       "), "])");
                     }});
    forms.push_back({"C", [](const Marks& marks) {
                         return concat("int board[][9] = {", rows_within(marks, ", ", "{", ",}", ",\n"),
                                       "};");
                     }});
    forms.push_back(
        {.name = "MATLAB",
         .write = [](const Marks& marks) { return concat("b = [", grid_text(marks, " ", "; "), ']'); },
         .is_one_row_a_line = false});
    return forms;
}

} // namespace

std::string grid_text(const Marks& marks, std::string_view between_cells, std::string_view between_rows) {
    std::string text;
    for (const Cell cell : marks.cells()) {
        if (cell != Cell{}) text += cell.column == 0 ? between_rows : between_cells;
        text += marks[cell];
    }
    return text;
}

const std::vector<WrittenForm>& written_forms() {
    static const std::vector<WrittenForm> forms = all_forms();
    return forms;
}

} // namespace gridplay::test
