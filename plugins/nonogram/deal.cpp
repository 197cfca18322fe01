#include "deal.hpp"

namespace nonogram {

namespace {

/// Noise, blurred so that it forms shapes, with the darker half filled.
Picture random_picture(Size size, Rng& rng) {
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
    Picture picture{size};
    for (const auto& entry : by_darkness) picture[entry.second] = true;
    return picture;
}

/// Fine noise on a large board would need too much mending, so its shapes are drawn small and then enlarged.
Picture coarse_picture(Size size, Rng& rng) {
    constexpr int times = 3;
    const Picture small = random_picture({size.width / times + 2, size.height / times + 2}, rng);
    Picture picture{size};
    for (const Cell cell : size.cells()) {
        int filled = 0;
        for (const Cell near : Size{times, times}.cells())
            filled += small[Cell{(cell.row + near.row) / times, (cell.column + near.column) / times}] ? 1 : 0;
        picture[cell] = 2 * filled > times * times;
    }
    return picture;
}

/// The mean of the pixels in each cell, at the largest size that has the photo's shape and fits in `most`.
Grid<int> brightness_of(const ImagePixels& photo, Size most) {
    const Size pixels = photo.size;
    const bool is_wide = pixels.width * most.height > pixels.height * most.width;
    const Size size = is_wide ? Size{most.width, std::max(2, most.width * pixels.height / pixels.width)}
                              : Size{std::max(2, most.height * pixels.width / pixels.height), most.height};
    Grid<int> means{size};
    for (const Cell cell : size.cells()) {
        const Cell first{cell.row * pixels.height / size.height, cell.column * pixels.width / size.width};
        const Size part{std::max(1, (cell.column + 1) * pixels.width / size.width - first.column),
                        std::max(1, (cell.row + 1) * pixels.height / size.height - first.row)};
        for (const Cell pixel : part.cells())
            means[cell] += photo.brightness({first.row + pixel.row, first.column + pixel.column});
        means[cell] /= part.area();
    }
    return means;
}

/// Fills what is darker than the threshold that best parts dark from light, by Otsu's method.
Picture darker_part(const Grid<int>& brightness) {
    int best = 0;
    double best_contrast = 0;
    for (int threshold = 1; threshold < 256; ++threshold) {
        std::array<double, 2> counts{};
        std::array<double, 2> sums{};
        for (const Cell cell : brightness.cells()) {
            const std::size_t side = brightness[cell] < threshold ? 0 : 1;
            ++counts[side];
            sums[side] += brightness[cell];
        }
        if (counts[0] == 0 || counts[1] == 0) continue;
        const double gap = sums[1] / counts[1] - sums[0] / counts[0];
        if (counts[0] * counts[1] * gap * gap <= best_contrast) continue;
        best_contrast = counts[0] * counts[1] * gap * gap;
        best = threshold;
    }
    if (best == 0) throw Error("the picture is all one shade at this size");
    Picture picture{brightness.size()};
    for (const Cell cell : picture.cells()) picture[cell] = brightness[cell] < best;
    return picture;
}

/// Where line logic stalls, `fill_some` fills cells that are in doubt. That must end, as a full picture needs
/// no guess.
template <typename FillSome>
Board without_guesses(Picture& picture, const Job& job, FillSome fill_some) {
    while (true) {
        job.throw_if_stopped();
        Board board = board_for(picture);
        Rules rules{board};
        state_rules(board, rules);
        const Board known = deduce(rules, board, Difficulty::medium, job).value();
        const std::vector<Cell> open =
            those_where(all_cells(board.size()), [&](Cell cell) { return known.value(cell) == blank; });
        std::vector<Cell> in_doubt = those_where(open, [&](Cell cell) { return !picture[cell]; });
        if (in_doubt.empty()) return board;
        job.progress(1 - static_cast<double>(open.size()) / picture.size().area(), "Taking out the guesses");
        fill_some(in_doubt);
    }
}

/// One at a time would take too long on a large board.
std::size_t cells_to_fill_at_once(const std::vector<Cell>& in_doubt) {
    constexpr std::size_t doubts_for_each = 200;
    return 1 + in_doubt.size() / doubts_for_each;
}

/// The darkest of the cells in doubt spoil the picture least.
Board board_from_photo(const ImagePixels& photo, const Deal& deal) {
    const Grid<int> brightness = brightness_of(photo, deal.size);
    Picture picture = darker_part(brightness);
    const auto harm = [&](Cell cell) {
        constexpr int for_each_empty_side = 40;
        int empty_sides = 0;
        for (const Direction way : directions) empty_sides += picture.get(cell.step(way)) ? 0 : 1;
        return brightness[cell] + for_each_empty_side * empty_sides;
    };
    return without_guesses(picture, deal.job, [&](std::vector<Cell>& in_doubt) {
        std::stable_sort(in_doubt.begin(), in_doubt.end(), [&](Cell a, Cell b) { return harm(a) < harm(b); });
        in_doubt.resize(cells_to_fill_at_once(in_doubt));
        for (const Cell cell : in_doubt) picture[cell] = true;
    });
}

} // namespace

Board shuffle(const Deal& deal, Rng& rng) {
    if (const std::optional<ImagePixels> photo = deal.options.pixels("picture"))
        return board_from_photo(*photo, deal);
    const bool is_large = !deal.size.fits_in({30, 30});
    Picture picture = is_large ? coarse_picture(deal.size, rng) : random_picture(deal.size, rng);
    return without_guesses(picture, deal.job, [&](const std::vector<Cell>& in_doubt) {
        for (std::size_t left = is_large ? cells_to_fill_at_once(in_doubt) : 1; left > 0; --left)
            picture[rng.pick(in_doubt)] = true;
    });
}

} // namespace nonogram
