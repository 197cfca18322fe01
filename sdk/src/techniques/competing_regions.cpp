// What regions of different sizes make of each other.

#include "model/subjects.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/shapes.hpp"

#include <deque>

namespace gridplay::logic {

namespace {

class Competition {
public:
    Competition(const RegionsOfTheirSize& regions, Findings& findings)
        : findings_(findings), grid_(regions.each.front().cells) {
        for (const SizedRegions& of_size : regions.each) sizes_.emplace_back(of_size, findings);
    }

    void look() {
        const std::size_t found_before = findings_.forced.size();
        find_only_sizes(techniques::only_size);
        if (!findings_.is_thorough || !findings_.allows(Difficulty::hard) ||
            findings_.forced.size() > found_before)
            return;
        if (!find_a_shape_for_each_part()) return;
        for (OfSize& size : sizes_)
            size.search.accepts = [this, &size](const Cells& shape) { return leaves_room(size, shape); };
        share_the_room();
        find_only_sizes(techniques::only_size_that_leaves_room);
        if (findings_.allows(Difficulty::expert) && findings_.forced.size() == found_before) rule_out_sizes();
    }

private:
    using Cells = ShapeSearch::Cells;

    struct OfSize {
        OfSize(const SizedRegions& all, const Findings& findings)
            : regions(all), parts(all.cells, findings), search(all.cells, parts, findings),
              spare_search(search) {}

        const SizedRegions& regions;
        Parts parts;
        ShapeSearch search;
        ShapeSearch spare_search; ///< For use while the other is under way.
    };

    /// A part that has yet to grow, and one way for it to.
    struct Growing {
        OfSize* size;
        int part;
        Cells shape;

        int start() const { return size->parts.cells_of(part).front(); }
    };

    static bool is_pictured(const SizedRegions& regions) {
        constexpr int largest_pictured = 9;
        return regions.least == regions.most && regions.least <= largest_pictured;
    }

    Subject subject_of(const Growing& growing) const {
        return the_number(growing.size->regions.least, grid_.size.cell_at(growing.start()));
    }

    bool find_a_shape_for_each_part() {
        for (OfSize& size : sizes_) {
            for (int part = 0; part < size.parts.count(); ++part) {
                if (size.parts.size_of(part) >= size.regions.least) continue;
                Growing growing{&size, part, {}};
                growing.shape = size.search.find_room(growing.start(), size.regions.least);
                if (growing.shape.empty()) return false;
                growing_.push_back(std::move(growing));
            }
        }
        return true;
    }

    /// After so many shapes that don't, a person would give up, so the rest are taken to.
    bool leaves_room(const OfSize& size, const Cells& shape) {
        if (findings_.job != nullptr) findings_.job->throw_if_stopped();
        if (patience_ == 0) return true;
        Cells with_border = shape;
        for (const int cell : shape)
            with_border.insert(with_border.end(), grid_.beside(cell).begin(), grid_.beside(cell).end());
        const auto taken_from = [&](const OfSize& other) -> const Cells& {
            return &other == &size ? with_border : shape;
        };

        for (const Growing& other : growing_) {
            const Cells& taken = taken_from(*other.size);
            const auto is_taken = [&taken](int cell) { return lists(taken, cell); };
            if (lists(shape, other.start()) || std::none_of(other.shape.begin(), other.shape.end(), is_taken))
                continue;
            if (other.size->spare_search.find_room(other.start(), other.size->regions.least, taken).empty())
                return choke(subject_of(other));
        }
        for (const int cell : with_border) {
            const auto can_hold = [&](OfSize& other) {
                const Fact fact = other.regions.cells.inside[cell];
                if (findings_.is_true(fact)) return true;
                return &other != &size && !findings_.is_false(fact) &&
                       !other.spare_search.find_room(cell, other.regions.least, shape).empty();
            };
            if (!lists(shape, cell) && std::none_of(sizes_.begin(), sizes_.end(), can_hold))
                return choke({"any number at {cell}", rect_of(grid_.size.cell_at(cell))});
        }
        return true;
    }

    /// Returns false.
    bool choke(const Subject& victim) {
        const auto is_same = [&](const Subject& known) { return known.area == victim.area; };
        if (std::none_of(choked_.begin(), choked_.end(), is_same)) choked_.push_back(victim);
        --patience_;
        return false;
    }

    void start_afresh() {
        constexpr int most_shapes_dropped = 150;
        patience_ = most_shapes_dropped;
        choked_.clear();
    }

    /// Puts the neighbours that the dropped shapes would have choked in place of "{choked}", and marks them.
    void name_the_choked(Reason& reason) const {
        constexpr std::size_t most_named = 2;
        std::vector<std::string> names;
        for (const Subject& victim : choked_) {
            names.push_back(filled("{}", victim));
            reason.also.push_back(victim);
        }
        const std::string_view key = "{choked}";
        if (const std::size_t at = reason.words.find(key); at != std::string::npos)
            reason.words.replace(at, key.size(),
                                 names.empty() || names.size() > most_named ? "one of its marked neighbours"
                                                                            : listed(names, "or"));
    }

    void share_the_room() {
        for (const Growing& growing : growing_) {
            OfSize& size = *growing.size;
            if (!is_pictured(size.regions)) continue;
            const Reason reason{techniques::sharing_the_room,
                                "some shapes of {} would leave no room for {choked}. In all the others",
                                subject_of(growing), size.parts.subjects_of(growing.part, findings_)};
            const std::size_t reasons_before = findings_.reasons.size();
            start_afresh();
            size.search.compare_shapes(growing.part, size.regions.least, reason, findings_);
            for (Reason& found : std::span{findings_.reasons}.subspan(reasons_before)) name_the_choked(found);
        }
    }

    static bool fits(OfSize& size, int cell) {
        return !is_pictured(size.regions) || !size.search.find(cell, size.regions.least).empty();
    }

    /// The first two numbers that fit the cell.
    Facts sizes_that_fit(int cell) {
        Facts fitting;
        for (OfSize& size : sizes_) {
            const Fact fact = size.regions.cells.inside[cell];
            if (findings_.is_true(fact)) return {fact};
            if (fitting.size() < 2 && !findings_.is_false(fact) && fits(size, cell)) fitting.push_back(fact);
        }
        return fitting;
    }

    /// Where several numbers still fit. The cells with the fewest are the likeliest to be settled next.
    void rule_out_sizes() {
        for (int cell = 0; cell < grid_.inside.count(); ++cell) {
            start_afresh();
            Facts denials;
            std::vector<std::string> numbers;
            Reason reason{techniques::misfit, "", the_cell(grid_.size.cell_at(cell))};
            for (OfSize& size : sizes_) {
                const Fact fact = size.regions.cells.inside[cell];
                if (!findings_.is_open(fact)) continue;
                if (fits(size, cell)) {
                    ++reason.technique.effort;
                } else {
                    denials.push_back(!fact);
                    numbers.push_back(with_article(concat(size.regions.least)));
                }
            }
            reason.words =
                concat("with ", listed(numbers, "or"), " in {}, its region would be too small or too large",
                       choked_.empty() ? "" : ", or would leave no room for {choked}");
            name_the_choked(reason);
            findings_.force_all(denials, std::move(reason));
        }
    }

    void find_only_sizes(const Technique& technique) {
        for (int cell = 0; cell < grid_.inside.count(); ++cell) {
            start_afresh();
            const Facts fitting = sizes_that_fit(cell);
            if (fitting.size() > 1 || (fitting.size() == 1 && findings_.is_true(fitting.front()))) continue;
            Reason reason{technique, "no number would fit {}", the_cell(grid_.size.cell_at(cell))};
            if (fitting.empty()) return findings_.fail({}, std::move(reason));
            reason.words = choked_.empty()
                               ? "with any other number in {}, its region would be too small or too large"
                               : "with any other number in {}, its region wouldn't fit, or would leave no "
                                 "room for {choked}";
            name_the_choked(reason);
            findings_.force(fitting.front(), std::move(reason));
        }
    }

    Findings& findings_;
    const CellSet& grid_;
    std::deque<OfSize> sizes_;
    std::vector<Growing> growing_;
    std::vector<Subject> choked_;
    int patience_ = 0;
};

} // namespace

void look_at(const RegionsOfTheirSize& regions, const Rule& /*rule*/, Findings& findings) {
    if (findings.allows(Difficulty::medium)) Competition{regions, findings}.look();
}

} // namespace gridplay::logic
