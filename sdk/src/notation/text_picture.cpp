// A board as a person would write it.

#include "geometry/arrays.hpp"

#include <gridplay/logic/puzzle/genre.hpp>

namespace gridplay::logic {

namespace {

class TextPicture {
public:
    TextPicture(const Genre& genre, const Board& board) : board_(board), size_(board.size()) {
        for (const AnswerLayer* layer : genre.layers.answers()) {
            layers_.push_back(layer);
            const std::optional<Lattice> lattice = layer->lattice(size_);
            has_sides_ = has_sides_ || layer->is_on_sides();
            has_corners_ = has_corners_ || (lattice && lattice->is_of_corners);
        }
        for (const ClueLayer* layer : genre.layers.clues()) {
            layers_.push_back(layer);
            has_sides_ = has_sides_ || (layer->where() == Where::sides && layer->is_on(board));
        }
        last_ = {size_.height - 1, size_.width - 1};
        for (const Cell cell : board.clue_cells()) {
            const std::string text = text_at(cell);
            if (text.empty()) continue;
            width_ = std::max(width_, text.size());
            first_ = {std::min(first_.row, cell.row), std::min(first_.column, cell.column)};
            last_ = {std::max(last_.row, cell.row), std::max(last_.column, cell.column)};
        }
    }

    std::string write() const {
        std::vector<std::string> lines;
        for (int row = first_.row; row <= last_.row; ++row) {
            if (has_corners_ || (has_sides_ && row > first_.row)) lines.push_back(sides_above(row));
            lines.push_back(cells_of(row));
        }
        if (has_corners_) lines.push_back(sides_above(last_.row + 1));
        std::string text;
        for (const std::string& line : lines) text += concat(&line == lines.data() ? "" : "\n", line);
        return text;
    }

private:
    std::string text_at(Cell cell) const {
        for (const Layer* layer : layers_) {
            if (std::string text = layer->text_at(board_, cell); !text.empty()) return text;
        }
        return "";
    }

    /// For the side above a cell or to its left.
    std::string text_before(Cell cell, Direction side) const {
        const Place place =
            size_.contains(cell.step(side)) ? Place{cell.step(side), opposite(side)} : Place{cell, side};
        if (!size_.contains(place.cell)) return " ";
        for (const Layer* layer : layers_) {
            if (std::string text = layer->text_beside(board_, place); !text.empty()) return text;
        }
        return " ";
    }

    std::string padded(const std::string& text) const {
        return std::string(width_ - std::min(width_, text.size()), ' ') + text;
    }

    std::string cells_of(int row) const {
        std::string line;
        for (int column = first_.column; column <= last_.column; ++column) {
            const Cell cell{row, column};
            const std::string text = text_at(cell);
            const bool is_dot = text.empty() && size_.contains(cell) && !has_corners_;
            if (has_corners_ || column > first_.column)
                line += has_sides_ ? text_before(cell, Direction::left) : " ";
            line += has_corners_ ? concat(' ', padded(text), ' ') : padded(is_dot ? "." : text);
        }
        return has_corners_ ? line + text_before({row, last_.column + 1}, Direction::left) : line;
    }

    std::string sides_above(int row) const {
        std::string line;
        for (int column = first_.column; column <= last_.column; ++column) {
            const std::string side = text_before({row, column}, Direction::up);
            if (has_corners_) line += '+' + std::string(width_ + 2, side.front());
            if (!has_corners_) line += concat(column > first_.column ? " " : "", padded(side));
        }
        return has_corners_ ? line + '+' : line;
    }

    const Board& board_;
    Size size_;
    std::vector<const Layer*> layers_;
    bool has_sides_ = false;
    bool has_corners_ = false;
    std::size_t width_ = 1;
    Cell first_;
    Cell last_;
};

} // namespace

std::string engine::write_for_people(const Genre& genre, const Board& board) {
    return TextPicture{genre, board}.write();
}

} // namespace gridplay::logic
