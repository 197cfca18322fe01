// Subsets and fish. In each, some things have between them only as many places as they need.

#include "latin/candidates.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

constexpr int two = 2;
constexpr int triple = 3;
constexpr int quad = 4;

/// For each thing, as bits, the places that it can take. One with none is left out.
using Options = std::array<std::uint32_t, highest_note + 1>;

/// Finds each set of things that has only as many places as things, and keeps some other thing out of them.
class LockedSetFinder {
public:
    using Found = std::function<void(std::uint32_t things, std::uint32_t places)>;

    /// Only the things in `needy` must have a place.
    LockedSetFinder(const Options& options, std::uint32_t needy, int largest, const Found& found)
        : options_(options), largest_(largest), found_(found) {
        for (; needy != 0; needy &= needy - 1) {
            const int thing = std::countr_zero(needy);
            if (const int count = std::popcount(of(thing)); count >= 2 && count <= largest)
                candidates_ |= 1U << thing;
        }
    }

    void find() const { extend(0, 0, candidates_); }

private:
    std::uint32_t of(int thing) const { return options_[static_cast<std::size_t>(thing)]; }

    bool keeps_another_out(std::uint32_t things, std::uint32_t places) const {
        for (int other = 0; other <= highest_note; ++other) {
            if ((of(other) & places) != 0 && !has_bit(things, other)) return true;
        }
        return false;
    }

    void extend(std::uint32_t things, std::uint32_t places, std::uint32_t untried) const {
        while (untried != 0) {
            const int thing = std::countr_zero(untried);
            untried &= untried - 1;
            const std::uint32_t more_things = things | 1U << thing;
            const std::uint32_t more_places = places | of(thing);
            if (std::popcount(more_places) > largest_) continue;
            if (std::popcount(more_places) > std::popcount(more_things)) {
                extend(more_things, more_places, untried);
            } else if (keeps_another_out(more_things, more_places)) {
                found_(more_things, more_places);
            }
        }
    }

    const Options& options_;
    int largest_;
    const Found& found_;
    std::uint32_t candidates_ = 0;
};

/// The facts that put any other thing in one of the places.
Facts others_kept_out(const Options& options, std::uint32_t things, std::uint32_t places,
                      const std::function<Fact(int thing, int place)>& is_at) {
    Facts denials;
    for (int other = 0; other <= highest_note; ++other) {
        std::uint32_t taken = has_bit(things, other) ? 0 : options[static_cast<std::size_t>(other)] & places;
        for (; taken != 0; taken &= taken - 1) denials.push_back(!is_at(other, std::countr_zero(taken)));
    }
    return denials;
}

const Technique& of_size(const techniques::BySize& family, std::uint32_t things) {
    return family[static_cast<std::size_t>(std::popcount(things) - 2)];
}

/// The subsets of one group of cells.
class SubsetFinder {
public:
    SubsetFinder(const DifferentDigits& group, const Subject& subject, Findings& findings)
        : group_(group), subject_(subject), findings_(findings) {
        for (int cell = 0; cell < group.cells.count(); ++cell) {
            for (int digit = 1; digit <= group.highest; ++digit) {
                if (findings.is_true(group.is(cell, digit))) placed_ |= bit_for(digit);
                if (!findings.is_open(group.is(cell, digit))) continue;
                digits_of_cell_[static_cast<std::size_t>(cell)] |= bit_for(digit);
                cells_of_digit_[static_cast<std::size_t>(digit)] |= bit_for(cell);
            }
        }
    }

    void find_naked(int largest) const {
        const LockedSetFinder::Found found = [this](std::uint32_t cells, std::uint32_t digits) {
            Reason reason = reason_for(of_size(techniques::naked_subsets, cells), cells, digits);
            reason.words = concat("cells ", reason.words, " can hold only ", listed_digits(digits),
                                  ". Between them they use those up for {}");
            const auto is_at = [this](int cell, int digit) { return group_.is(cell, digit); };
            findings_.force_all(others_kept_out(digits_of_cell_, cells, digits, is_at), std::move(reason));
        };
        LockedSetFinder{digits_of_cell_, ~0U, largest, found}.find();
    }

    /// The group must need every digit.
    void find_hidden(int largest) const {
        const LockedSetFinder::Found found = [this](std::uint32_t digits, std::uint32_t cells) {
            Reason reason = reason_for(of_size(techniques::hidden_subsets, digits), cells, digits);
            reason.words = concat("the ", listed_digits(digits), " of {} fit only in ", reason.words,
                                  ", which leaves no room there for another digit");
            const auto is_at = [this](int digit, int cell) { return group_.is(cell, digit); };
            findings_.force_all(others_kept_out(cells_of_digit_, digits, cells, is_at), std::move(reason));
        };
        LockedSetFinder{cells_of_digit_, ~placed_, largest, found}.find();
    }

private:
    /// Its words are only the cells' names.
    Reason reason_for(const Technique& technique, std::uint32_t cells, std::uint32_t digits) const {
        Reason reason{technique, "", subject_};
        if (!findings_.is_for_hint) return reason;
        std::vector<std::string> names;
        for (const int cell : digits_in(cells)) {
            names.push_back(to_text(group_.cells[cell]));
            reason.also.push_back(the_cell(group_.cells[cell]));
            for (const int digit : digits_in(digits & digits_of_cell_[static_cast<std::size_t>(cell)]))
                reason.pencil_marks.push_back(group_.is(cell, digit));
        }
        reason.words = listed(names);
        return reason;
    }

    const DifferentDigits& group_;
    const Subject& subject_;
    Findings& findings_;
    Options digits_of_cell_{};
    Options cells_of_digit_{};
    std::uint32_t placed_ = 0;
};

void for_each_whole_house(const Candidates& grid, Findings& findings,
                          const std::function<void(const SubsetFinder&)>& visit) {
    DifferentDigits group{{}, grid.side(), grid.side(), {}};
    for (const Candidates::House& house : grid.square().houses) {
        if (!grid.square().is_whole(house)) continue;
        group.cells.clear();
        group.facts.clear();
        for (const int cell : house.cells) {
            if (grid.digits_of(cell) == 0) continue;
            group.cells.push_back(grid.cell_at(cell));
            for (int digit = 1; digit <= grid.side(); ++digit) group.facts.push_back(grid.is(cell, digit));
        }
        visit(SubsetFinder{group, house.subject, findings});
    }
}

std::string line_numbers(std::uint32_t lines) {
    std::vector<std::string> all;
    for (const int line : digits_in(lines)) all.push_back(concat(line + 1));
    return listed(all);
}

void find_fish_of(const Candidates& grid, int digit, bool in_rows, Findings& findings) {
    const auto cell_at = [&](int line, int across) {
        return in_rows ? line * grid.side() + across : across * grid.side() + line;
    };
    Options places{};
    for (int line = 0; line < grid.side(); ++line) {
        for (int across = 0; across < grid.side(); ++across) {
            if (grid.has(cell_at(line, across), digit))
                places[static_cast<std::size_t>(line)] |= bit_for(across);
        }
    }
    const LockedSetFinder::Found found = [&](std::uint32_t lines, std::uint32_t crossing) {
        const char* ours = in_rows ? "rows " : "columns ";
        const char* theirs = in_rows ? "columns" : "rows";
        Reason reason{of_size(techniques::fish, lines),
                      concat(ours, line_numbers(lines), " can have their ", symbol_of(digit), "s only in ",
                             theirs, ' ', line_numbers(crossing), ". That gives each of those ", theirs,
                             " its ", symbol_of(digit))};
        reason.where = Candidates::where_for(digit);
        for (const int line : digits_in(lines)) {
            for (const int across : digits_in(places[static_cast<std::size_t>(line)]))
                grid.mark({cell_at(line, across)}, bit_for(digit), reason);
        }
        const auto is_at = [&](int line, int across) { return grid.is(cell_at(line, across), digit); };
        findings.force_all(others_kept_out(places, lines, crossing, is_at), std::move(reason));
    };
    LockedSetFinder{places, ~0U, grid.square().has_few_patterns() ? two : quad, found}.find();
}

} // namespace

void look_at(const DifferentDigits& digits, const Rule& rule, Findings& findings) {
    if (findings.allows(Difficulty::medium)) SubsetFinder{digits, rule.subject, findings}.find_naked(triple);
}

void find_hidden_subsets(const Candidates& grid, Findings& findings) {
    const int largest = grid.square().has_few_patterns() ? two : triple;
    for_each_whole_house(grid, findings,
                         [largest](const SubsetFinder& house) { house.find_hidden(largest); });
}

void find_quads(const Candidates& grid, Findings& findings) {
    for_each_whole_house(grid, findings, [](const SubsetFinder& house) {
        house.find_naked(quad);
        house.find_hidden(quad);
    });
}

void find_fish(const Candidates& grid, Findings& findings) {
    for (int digit = 1; digit <= grid.side(); ++digit) {
        for (const bool in_rows : {true, false}) find_fish_of(grid, digit, in_rows, findings);
    }
}

} // namespace gridplay::logic
