#include "tables.hpp"

#include "table_cache.hpp"

namespace fifteen {

namespace {

using Split = std::vector<std::vector<Tile>>;

constexpr Size classic{4, 4};

/// Tiles that are close together get in each other's way most, so each group is a compact block.
Split small_split(Size size) {
    if (size == classic) return {{1, 2, 3}, {4, 7, 8, 11, 12, 15}, {5, 6, 9, 10, 13, 14}};
    constexpr int largest_group = 6;
    const int tiles = size.area() - 1;
    const int groups = (tiles + largest_group - 1) / largest_group;
    Split split(static_cast<std::size_t>(groups));
    for (int index = 0; index < tiles; ++index) {
        const Cell home =
            size.width > size.height ? Cell{index % size.height, index / size.height} : size.cell_at(index);
        split[static_cast<std::size_t>(index * groups / tiles)].push_back(
            static_cast<Tile>(size.index_of(home) + 1));
    }
    return split;
}

/// The splits are for a gap that ends in the last cell. If it ends in another, the two change places.
std::vector<Tile> around_gap(std::vector<Tile> group, Size size, int gap_home) {
    std::replace(group.begin(), group.end(), static_cast<Tile>(gap_home + 1), static_cast<Tile>(size.area()));
    return group;
}

std::vector<PatternTable> small_tables(Size size, int gap_home, const Job& job) {
    std::vector<PatternTable> tables;
    for (const std::vector<Tile>& group : small_split(size)) {
        tables.emplace_back(PatternIndex{size, static_cast<int>(group.size())},
                            around_gap(group, size, gap_home), gap_home,
                            [&](double) { job.throw_if_stopped(); });
    }
    return tables;
}

std::vector<PatternTable> large_tables(int gap_home, const Job& job) {
    constexpr double first_share = 0.09;
    std::vector<PatternTable> tables;
    const auto add = [&](const std::vector<Tile>& group, double done, double share) {
        tables.push_back(
            cached_table(classic, around_gap(group, classic, gap_home), gap_home, job, [&](double fraction) {
                job.progress(done + share * fraction, "Building the large tables");
                job.throw_if_stopped();
            }));
    };
    add({9, 10, 11, 12, 13, 14, 15}, 0, first_share);
    add({1, 2, 3, 4, 5, 6, 7, 8}, first_share, 1 - first_share);
    return tables;
}

int gap_home_of(const Board& board, bool mirrored) {
    return board.size().index_of(Side::as_seen(board.home_of(0), *board.goal, mirrored));
}

bool wants_large(const Board& board, const Task& task) {
    return board.size() == classic && task.options.text("tables") == "large";
}

} // namespace

Tables::Set& Tables::set_for(const Board& board, const Task& task, bool mirrored) {
    const std::scoped_lock lock{mutex_};
    return sets_[{board.size().width, board.size().height, gap_home_of(board, mirrored),
                  wants_large(board, task)}];
}

bool Tables::are_built_for(const Board& board, const Task& task) {
    return set_for(board, task, false).is_built();
}

std::vector<Side> Tables::sides_of(const Board& board, const Task& task) {
    std::vector<Side> sides;
    for (const bool mirrored : {false, true}) {
        if (mirrored && board.size().width != board.size().height) break;
        const int gap_home = gap_home_of(board, mirrored);
        const std::vector<PatternTable>& tables = set_for(board, task, mirrored).get(task.job, [&] {
            return wants_large(board, task) ? large_tables(gap_home, task.job)
                                            : small_tables(board.size(), gap_home, task.job);
        });
        sides.emplace_back(board, tables, mirrored);
    }
    return sides;
}

} // namespace fifteen
