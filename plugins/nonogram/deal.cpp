#include "solver.hpp"

namespace nonogram {

namespace {

/// Noise, blurred so that it forms shapes, with the darker half filled.
Grid<Mark> random_picture(Size size, Rng& rng) {
    Grid<int> noise{size};
    for (const Cell cell : size.cells()) noise[cell] = rng.below(1 << 16);
    std::vector<std::pair<int, Cell>> by_darkness;
    for (const Cell cell : size.cells()) {
        int darkness = 3 * noise[cell];
        for (const Direction way : directions) darkness += 2 * noise.get(cell.step(way), noise[cell]);
        by_darkness.emplace_back(-darkness, cell);
    }
    std::sort(by_darkness.begin(), by_darkness.end());
    by_darkness.resize((by_darkness.size() + 1) / 2);
    Grid<Mark> picture{size};
    for (const auto& entry : by_darkness) picture[entry.second] = Mark::filled;
    return picture;
}

} // namespace

/// Where line logic stalls, one more cell is filled. That must end, as a full picture needs no guess.
Board shuffle(const Deal& deal, Rng& rng) {
    Grid<Mark> picture = random_picture(deal.size, rng);
    while (true) {
        deal.job.throw_if_stopped();
        Board board = board_for(picture);
        Knowledge known{board};
        known.deduce();
        std::vector<Cell> in_doubt;
        for (const Cell cell : picture.cells()) {
            if (known.mark_at(cell) == Mark::blank && picture[cell] != Mark::filled) in_doubt.push_back(cell);
        }
        if (in_doubt.empty()) return board;
        picture[rng.pick(in_doubt)] = Mark::filled;
    }
}

} // namespace nonogram
