#pragma once

#include <gridplay/values/grid.hpp>

#include <functional>
#include <string>
#include <vector>

// The ways that people and programs write a grid down. None of this uses the reader.
namespace gridplay::test {

/// Each cell's mark. A blank one may be "".
using Marks = Grid<std::string>;

struct WrittenForm {
    std::string name;
    std::function<std::string(const Marks&)> write;
    bool shows_empty_cells = false;
    bool needs_single_characters = false;
    bool is_one_row_a_line = true;
};

const std::vector<WrittenForm>& written_forms();

/// Cells joined by one text, and rows by another.
std::string grid_text(const Marks& marks, std::string_view between_cells, std::string_view between_rows);

} // namespace gridplay::test
