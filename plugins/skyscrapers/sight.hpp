#pragma once

#include <gridplay/logic.hpp>

namespace skyscrapers {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique tallest_first{"tallest first", Difficulty::easy,
                                         "A 1 has the tallest tower right beside it", 5};
inline constexpr Technique too_soon{
    "too tall too soon", Difficulty::easy,
    "A clue that sees many towers needs room for them to rise. A 3 can't have the tallest in its first two "
    "cells, nor the next tallest in its first",
    25};
inline constexpr Technique count_the_roofs{
    "count the roofs", Difficulty::easy,
    "With few cells left in a line, try their heights, and count the towers that the clue would see", 45};
inline constexpr Technique every_skyline{
    "every skyline", Difficulty::medium,
    "Go by the pencil marks, and picture how the skyline could rise to the tallest tower in as many steps as "
    "the clue says. Rub out each height that fits none",
    20};

/// A clue, and the towers that it looks along.
struct Sight {
    std::vector<Number> towers;
    int count;
    Subject subject;

    int side() const { return static_cast<int>(towers.size()); }
    Fact is(int place, int height) const {
        return towers[static_cast<std::size_t>(place)].choices[static_cast<std::size_t>(height - 1)].fact;
    }
    Facts facts() const {
        Facts all;
        for (const Cell each : Size{side(), side()}.cells()) all.push_back(is(each.row, each.column + 1));
        return all;
    }
};

/// What a clue says before anything is known.
inline void add_limits(Rules& rules, const Sight& sight) {
    if (sight.count == 1)
        rules.at_least(1, {sight.is(0, sight.side())}, sight.subject)
            .by(tallest_first)
            .implied()
            .because("{} sees only the tallest tower");
    Facts too_tall;
    for (int place = 0; place < sight.side(); ++place) {
        for (int height = std::max(1, sight.side() - sight.count + 2 + place); height <= sight.side();
             ++height)
            too_tall.push_back(sight.is(place, height));
    }
    rules.at_most(0, too_tall, sight.subject)
        .by(too_soon)
        .implied()
        .because("{} needs room for that many towers to rise");
}

/// A skyline goes from one state to the next with each tower. A state is the tallest height so far, and how
/// many towers have been seen.
class Skylines {
public:
    Skylines(const Sight& sight, const Findings& findings)
        : sight_(sight), side_(sight.side()), heights_(at(side_)), reached_(at(side_) + 1) {
        reached_[0][0] = 1;
        for (int place = 0; place < side_; ++place) {
            const States& before = reached_[at(place)];
            std::uint32_t lower = before[0];
            for (int height = 1; height <= side_; ++height) {
                const bool can_stand = !findings.is_false(sight.is(place, height));
                const bool can_hide = heights_[at(place)] != 0;
                // The towers so far all differ, so the tallest is at least as high as they are many.
                if (height > place)
                    reached_[at(place + 1)][at(height)] =
                        (can_stand ? lower << 1U : 0) | (can_hide ? before[at(height)] : 0);
                if (can_stand) heights_[at(place)] |= 1U << height;
                lower |= before[at(height)];
            }
        }
    }

    bool are_any() const { return has_bit(reached_.back()[at(side_)], sight_.count); }

    /// That each height which is in no skyline isn't there. It goes back from the end.
    Facts denials() const {
        Facts denials;
        States finishing{};
        finishing[at(side_)] = 1U << sight_.count;
        for (int place = side_ - 1; place >= 0; --place) {
            const States& reached = reached_[at(place)];
            const States after = std::exchange(finishing, {});
            std::uint32_t by_a_taller = 0;
            bool can_be_hidden = false;
            for (int height = side_; height >= 0; --height) {
                const bool can_hide = height > place && (heights_[at(place)] & ((1U << height) - 1)) != 0;
                finishing[at(height)] = by_a_taller | (can_hide ? after[at(height)] : 0);
                if (has_bit(heights_[at(place)], height)) {
                    const std::uint32_t if_seen = height > place ? after[at(height)] >> 1U : 0;
                    const std::uint32_t lower =
                        std::accumulate(reached.begin(), reached.begin() + height, 0U, std::bit_or{});
                    if (!can_be_hidden && (if_seen & lower) == 0)
                        denials.push_back(!sight_.is(place, height));
                    by_a_taller |= if_seen;
                }
                can_be_hidden = can_be_hidden || (can_hide && (after[at(height)] & reached[at(height)]) != 0);
            }
        }
        return denials;
    }

private:
    /// For each tallest height, a bit for each number of towers seen.
    using States = std::array<std::uint32_t, highest_note + 1>;

    static std::size_t at(int index) { return static_cast<std::size_t>(index); }

    const Sight& sight_;
    int side_;
    std::vector<std::uint32_t> heights_; ///< Those that each place can still have, as bits.
    std::vector<States> reached_;        ///< Before each place, and after the last.
};

/// Those behind the tallest don't matter.
inline int count_empty_in_sight(const Sight& sight, const Findings& findings) {
    int empty = 0;
    for (int place = 0; place < sight.side() && !findings.is_true(sight.is(place, sight.side())); ++place) {
        const std::vector<Number::Choice>& heights = sight.towers[static_cast<std::size_t>(place)].choices;
        const auto is_placed = [&](const Number::Choice& height) { return findings.is_true(height.fact); };
        empty += std::none_of(heights.begin(), heights.end(), is_placed) ? 1 : 0;
    }
    return empty;
}

inline void count_towers(const Sight& sight, Findings& findings) {
    constexpr int few_cells = 3;
    const bool is_easy = count_empty_in_sight(sight, findings) <= few_cells;
    if (!is_easy && !findings.allows(Difficulty::medium)) return;
    const Skylines skylines{sight, findings};
    if (!skylines.are_any()) return findings.fail();
    const Facts denials = skylines.denials();
    if (denials.empty()) return;
    findings.force_all(denials,
                       {is_easy ? count_the_roofs : every_skyline,
                        "try the heights that are left in front of {}. Only some let it see that many towers",
                        sight.subject});
}

} // namespace skyscrapers
