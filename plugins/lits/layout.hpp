#pragma once

#include "shapes.hpp"

namespace lits {

/// A solution that is being laid, a shape at a time.
class Layout {
public:
    explicit Layout(Size size) : laid_(size), kept_for_(size, none) {}

    /// A room of a solved board stays, but for the clear cells that new shapes take.
    void keep(const Board& solved, const std::vector<Cell>& room) {
        for (const Cell cell : room) kept_for_[cell] = static_cast<int>(shapes_.size());
        add(those_where(room, [&](Cell cell) { return solved.value(cell) == marked; }));
    }

    /// Until no more fit. Each is the snuggest of a few, as the fewer cells stay clear, the less is in doubt.
    void lay_shapes(const std::vector<Cell>& cells, Rng& rng) {
        constexpr int compared = 12;
        std::vector<Piece> free_shapes =
            shapes_in(those_where(cells, [this](Cell cell) { return laid_[cell] == '\0'; }));
        rng.shuffle(free_shapes);
        if (shapes_.empty()) add(free_shapes.front());
        while (true) {
            std::erase_if(free_shapes, [this](const Piece& shape) { return !fits(shape); });
            const Piece* best = nullptr;
            for (int seen = 0; const Piece& shape : free_shapes) {
                if (contacts_of(shape, false) == 0) continue;
                if (best == nullptr || contacts_of(shape, true) > contacts_of(*best, true)) best = &shape;
                if (++seen == compared) break;
            }
            if (best == nullptr) return;
            add(*best);
        }
    }

    /// Shades the empty board, and grows a room round each shape.
    Board board_with(Board board, const Rooms& rooms, Rng& rng) const {
        std::vector<Piece> seeds = shapes_;
        Grid<int> kept_for = kept_for_;
        for (int room = 0; Piece & seed : seeds) {
            for (const Cell cell : seed) board.enter(cell, marked);
            for (std::size_t done = 0; done < seed.size(); ++done) {
                for (const Direction way : directions) {
                    const Cell next = seed[done].step(way);
                    if (kept_for.get(next, none) == room) kept_for[seed.emplace_back(next)] = none;
                }
            }
            ++room;
        }
        rooms.put(board, rooms_round(board.size(), std::move(seeds), rng));
        return board;
    }

private:
    static constexpr int none = -1;

    void add(const Piece& shape) {
        for (const Cell cell : shapes_.emplace_back(shape)) {
            laid_[cell] = letter_of(shape);
            kept_for_[cell] = none;
        }
    }

    /// It is clear of the others, touches none of its own letter, and fills no square.
    bool fits(const Piece& shape) const {
        const auto is_laid = [this](Cell cell) { return laid_.get(cell) != '\0'; };
        if (count_where(shape, is_laid) > 0) return false;
        if (contacts_of(shape, false) == 0) return true;
        const auto is_shaded = [&](Cell cell) {
            return is_laid(cell) || std::find(shape.begin(), shape.end(), cell) != shape.end();
        };
        const char letter = letter_of(shape);
        for (const Cell cell : shape) {
            for (const Direction way : directions) {
                const Cell next = cell.step(way);
                const bool fills_a_square =
                    is_shaded(next) && is_shaded(cell.step(turned(way))) && is_shaded(next.step(turned(way)));
                if (laid_.get(next) == letter || fills_a_square) return false;
            }
        }
        return true;
    }

    int contacts_of(const Piece& shape, bool counts_the_frame) const {
        int contacts = 0;
        for (const Cell cell : shape) {
            for (const Direction way : directions)
                contacts += laid_.get(cell.step(way), counts_the_frame ? '#' : '\0') != '\0' ? 1 : 0;
        }
        return contacts;
    }

    Grid<char> laid_;    ///< The letter of the shape in each cell.
    Grid<int> kept_for_; ///< For a clear cell, the shape whose room it was in.
    std::vector<Piece> shapes_;
};

} // namespace lits
