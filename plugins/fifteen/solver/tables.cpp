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

std::vector<PatternTable> small_tables(Size size, const Job& job) {
    std::vector<PatternTable> tables;
    for (const std::vector<Tile>& group : small_split(size)) {
        tables.emplace_back(PatternIndex{size, static_cast<int>(group.size())}, group,
                            [&](double) { job.throw_if_stopped(); });
    }
    return tables;
}

std::vector<PatternTable> large_tables(const Job& job) {
    constexpr double first_share = 0.09;
    std::vector<PatternTable> tables;
    const auto add = [&](const std::vector<Tile>& group, double done, double share) {
        tables.push_back(cached_table(classic, group, job, [&](double fraction) {
            job.progress(done + share * fraction, "Building the large tables");
            job.throw_if_stopped();
        }));
    };
    add({9, 10, 11, 12, 13, 14, 15}, 0, first_share);
    add({1, 2, 3, 4, 5, 6, 7, 8}, first_share, 1 - first_share);
    return tables;
}

} // namespace

const std::vector<PatternTable>& Tables::get(Size size, const Task& task) {
    if (size == classic && task.options.text("tables") == "large")
        return large_.get(task.job, [&] { return large_tables(task.job); });
    Set& set = small_.at(static_cast<std::size_t>(size.width)).at(static_cast<std::size_t>(size.height));
    return set.get(task.job, [&] { return small_tables(size, task.job); });
}

} // namespace fifteen
