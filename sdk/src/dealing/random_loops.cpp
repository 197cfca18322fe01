#include "layers/loop_lattice.hpp"

#include <gridplay/logic/dealing/random_shapes.hpp>
#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

namespace {

/// A board's lines, seen as the sides of its lattice's faces.
class Faces {
public:
    explicit Faces(const Board& board)
        : board_(board), layer_(board.first_layer(true)), lattice_(loop_lattice(board)) {}

    Size size() const { return {lattice_.points().width - 1, lattice_.points().height - 1}; }

    Place side_of(Cell face, Direction side) const {
        const bool is_far_side = side == Direction::down || side == Direction::right;
        return *lattice_.side_from(is_far_side ? face.step(side) : face,
                                   is_vertical(side) ? Direction::right : Direction::down);
    }

    bool has_line(Cell face, Direction side) const {
        return size().contains(face) && board_.slot(layer_, side_of(face, side)).value == marked;
    }

    /// How many of the face's corners the loop turns at.
    int bends_round(Cell face) const {
        int bends = 0;
        for (const Cell corner : Size{2, 2}.cells()) {
            const auto has_line_from = [&](Direction way) {
                const std::optional<Place> side =
                    lattice_.side_from({face.row + corner.row, face.column + corner.column}, way);
                return side && board_.slot(layer_, *side).value == marked;
            };
            bends += has_line_from(Direction::left) != has_line_from(Direction::right) ? 1 : 0;
        }
        return bends;
    }

private:
    const Board& board_;
    int layer_;
    Lattice lattice_;
};

} // namespace

int lines_round(const Board& board, Cell face) {
    const Faces faces{board};
    return static_cast<int>(std::count_if(directions.begin(), directions.end(),
                                          [&](Direction side) { return faces.has_line(face, side); }));
}

bool push_loop_over(Board& board, Cell face) {
    const Faces faces{board};
    if (!faces.size().contains(face)) return false;
    int bends = 0;
    for (const Direction upright : {Direction::up, Direction::down}) {
        for (const Direction level : {Direction::left, Direction::right}) {
            const bool on_first = faces.has_line(face, upright);
            const bool on_second = faces.has_line(face, level);
            if (!on_first && !on_second && faces.has_line(face.step(upright), level)) return false;
            bends += on_first != on_second ? 1 : 0;
        }
    }
    if (bends != 2) return false;
    for (const Direction side : directions)
        board[faces.side_of(face, side)].value = faces.has_line(face, side) ? crossed : marked;
    return true;
}

void draw_random_loop(Board& board, Rng& rng, LoopStyle style) {
    constexpr int tries_for_each_face = 60;
    // In percent, by how many lines the face has. The fewer, the longer the loop gets.
    const std::array chance_to_move{0, 100, 60, style.shrinking, 0};
    const Faces faces{board};
    if (faces.size().empty()) throw Error(concat("no loop fits a ", board.size(), " board"));
    for (Slot& slot : board.slots(board.first_layer(true))) slot.value = crossed;
    for (const Direction side : directions)
        board[faces.side_of({faces.size().height / 2, faces.size().width / 2}, side)].value = marked;
    for (int attempt = 0; attempt < tries_for_each_face * faces.size().area(); ++attempt) {
        const Cell face = rng.cell(faces.size());
        if (rng.below(100) >= chance_to_move[static_cast<std::size_t>(lines_round(board, face))]) continue;
        const int bends_before = style.straightness > 0 ? faces.bends_round(face) : 0;
        if (!push_loop_over(board, face) || style.straightness == 0) continue;
        if (faces.bends_round(face) > bends_before && rng.below(100) < style.straightness)
            push_loop_over(board, face);
    }
}

} // namespace gridplay::logic
