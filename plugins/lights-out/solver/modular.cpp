// Modulo 4, 2 has no inverse, so a row can't always be scaled to lead with 1, and twice a row that leads with
// 2 is a new row that starts later. Adding those rows too gives the Howell form, in which reducing from the
// left finds a solution whenever there is one, and counts each once. For 2, 3 and 5 it is plain Gaussian
// elimination.

#include "modular.hpp"

#include <numeric>

namespace lights_out {

namespace {

/// Each row is what some presses add to the lights, and then those presses.
class Echelon {
public:
    Echelon(std::size_t length, int states) : states_(states), rows_(length) {}

    const Counts& row_leading_at(std::size_t column) const { return rows_[column]; }

    void insert(Counts row) {
        for (std::size_t column = 0; (column = reduce(row, column, row.size())) < row.size();) {
            scale_to_least_lead(row, column);
            if (row[column] > 1) {
                Counts doubled = row;
                add_multiple(doubled, row, 1, states_);
                insert(std::move(doubled));
            }
            // Any row that was there leads with 2, so this one can now reduce it.
            std::swap(row, rows_[column]);
        }
    }

    /// Clears the row's columns from `column` up to `end`, and returns the first that can't be cleared.
    std::size_t reduce(Counts& row, std::size_t column, std::size_t end) const {
        for (; column < end; ++column) {
            if (row[column] == 0) continue;
            const Counts& pivot = rows_[column];
            if (pivot.empty() || row[column] % pivot[column] != 0) break;
            add_multiple(row, pivot, states_ - row[column] / pivot[column], states_, column);
        }
        return column;
    }

private:
    void scale_to_least_lead(Counts& row, std::size_t column) const {
        const int lead = row[column];
        int factor = 1;
        while (lead * factor % states_ != std::gcd(lead, states_)) ++factor;
        for (std::uint8_t& entry : row) entry = static_cast<std::uint8_t>(entry * factor % states_);
    }

    int states_;
    std::vector<Counts> rows_; ///< By the column that each leads in.
};

} // namespace

void add_multiple(Counts& target, const Counts& source, int times, int states, std::size_t first) {
    // In bytes and with no division, so that the compiler does many cells at once.
    std::uint8_t* __restrict sums = target.data();
    const std::uint8_t* __restrict added = source.data();
    const std::size_t size = target.size();
    for (; times > 0; --times) {
        for (std::size_t cell = first; cell < size; ++cell) {
            const auto sum = static_cast<std::uint8_t>(sums[cell] + added[cell]);
            sums[cell] = std::min(sum, static_cast<std::uint8_t>(sum - states));
        }
    }
}

int total_of(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

std::optional<ModularSpace> solve_modulo(const Board& board, const Job& job) {
    const Size size = board.size();
    const int states = board.states();
    const auto cells = static_cast<std::size_t>(size.area());
    const auto index_of = [size](Cell cell) { return static_cast<std::size_t>(size.index_of(cell)); };
    Echelon echelon{2 * cells, states};
    Counts wanted(2 * cells);
    for (const Cell cell : size.cells()) {
        if (board.is_hole(cell)) continue;
        job.throw_if_stopped();
        Counts row(2 * cells);
        for (const Cell changed : pattern_of(board, cell).cells()) row[index_of(changed)] = 1;
        row[cells + index_of(cell)] = 1;
        echelon.insert(std::move(row));
        wanted[index_of(cell)] =
            static_cast<std::uint8_t>((states + board.lights[cell] - board.goal_at(cell)) % states);
    }
    if (echelon.reduce(wanted, 0, cells) < cells) return std::nullopt;

    const auto presses_in = [&](const Counts& row) { return Counts{row.begin() + size.area(), row.end()}; };
    ModularSpace space{states, presses_in(wanted), {}};
    for (std::size_t first = 0; first < cells; ++first) {
        const Counts& row = echelon.row_leading_at(cells + first);
        if (!row.empty()) space.quiet.push_back({presses_in(row), first, states / row[cells + first]});
    }
    return space;
}

} // namespace lights_out
