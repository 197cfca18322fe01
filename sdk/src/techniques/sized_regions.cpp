#include "techniques/one_rule.hpp"
#include "techniques/shapes.hpp"

namespace gridplay::logic {

namespace {

class SizedRegionsLook {
public:
    SizedRegionsLook(const SizedRegions& regions, Findings& findings)
        : regions_(regions), inside_(regions.cells.inside), findings_(findings),
          parts_(regions.cells, findings), visited_(inside_.count()) {}

    void look() {
        for (int part = 0; part < parts_.count(); ++part) look_at_part(part);
        rule_out_small_spaces();
        for (int part = 0; part < parts_.count() && findings_.allows(Difficulty::medium); ++part) {
            if (parts_.size_of(part) < regions_.least) keep_room_for(part);
        }
        if (findings_.is_thorough && findings_.allows(Difficulty::hard)) compare_shapes();
    }

private:
    Technique obvious_for_numbers(const Technique& technique) const {
        return regions_.is_of_a_number ? technique.obvious() : technique;
    }

    void compare_shapes() {
        const int size = regions_.least;
        ShapeSearch search{regions_.cells, parts_, findings_};
        for (int part = 0; part < parts_.count() && size == regions_.most; ++part) {
            const int to_add = size - parts_.size_of(part);
            if (to_add > 0 && to_add <= ShapeSearch::most_to_add)
                search.compare_shapes(
                    part, size, about(part, techniques::every_shape, "however {} takes shape"), findings_);
        }
    }

    Subject subject_at(int cell) const {
        const Cell place = regions_.cells.size.cell_at(cell);
        const bool is_named_by_number = regions_.is_of_a_number && regions_.least == regions_.most;
        return {is_named_by_number ? "the {n} at {cell}" : "the region at {cell}", rect_of(place),
                regions_.least};
    }

    Reason about(int part, Technique technique, const char* words, int other = 0) const {
        Subject subject = subject_at(parts_.cells_of(part).front());
        subject.other = regions_.cells.size.cell_at(other);
        return {technique, words, subject, parts_.subjects_of(part, findings_)};
    }

    void look_at_part(int part) {
        const int size = parts_.size_of(part);
        const std::span<const int> exits = parts_.exits_of(part);
        if (size > regions_.most)
            return findings_.fail(parts_.facts_of(part), about(part, {}, "{} would be too large"));
        if (size < regions_.least && exits.size() == 1)
            findings_.force(inside_[exits.front()],
                            about(part, techniques::only_way_to_grow, "{} has only one way to grow"));
        Facts overfilling;
        for (const int exit : exits) {
            if (parts_.size_with(exit) > regions_.most) overfilling.push_back(!inside_[exit]);
        }
        if (overfilling.empty()) return;
        const Technique too_large = obvious_for_numbers(techniques::finished_region);
        findings_.force_all(
            overfilling,
            about(part, too_large,
                  size == regions_.most ? "{} has all its cells" : "growing here would make {} too large"));
    }

    /// The cells that could be in one region with the start, until there are enough.
    void gather_space(int start, int enough) {
        visited_.add(start);
        space_.assign(1, start);
        for (int done = 0; done < space_.count() && space_.count() < enough; ++done) {
            for (const int next : regions_.cells.beside(space_[done])) {
                if (!findings_.is_false(inside_[next]) && visited_.add(next)) space_.push_back(next);
            }
        }
    }

    void rule_out_small_spaces() {
        for (int cell = 0; cell < inside_.count() && regions_.least > 1; ++cell) {
            if (visited_.has(cell) || findings_.is_false(inside_[cell])) continue;
            gather_space(cell, inside_.count());
            if (space_.count() >= regions_.least) continue;
            const auto is_in_part = [this](int member) { return parts_.part_at(member) != Parts::none; };
            if (const auto member = std::find_if(space_.begin(), space_.end(), is_in_part);
                member != space_.end()) {
                const int part = parts_.part_at(*member);
                findings_.fail(parts_.facts_of(part), about(part, {}, "{} would have too little room"));
                continue;
            }
            Facts denials;
            for (const int member : space_) denials.push_back(!inside_[member]);
            findings_.force_all(denials,
                                {obvious_for_numbers(techniques::no_room), "no region would have room here"});
        }
    }

    /// A cell is needed if the space without it is too small. It is then among the first that the part comes
    /// to.
    void keep_room_for(int part) {
        const int start = parts_.cells_of(part).front();
        visited_.clear();
        gather_space(start, regions_.least);
        for (const int cell : Array<int>{space_}) {
            if (!findings_.is_open(inside_[cell])) continue;
            visited_.clear();
            visited_.add(cell);
            gather_space(start, regions_.least);
            if (space_.count() < regions_.least)
                findings_.force(inside_[cell], about(part, techniques::room_to_grow,
                                                     "without {other}, {} would have too little room", cell));
        }
    }

    const SizedRegions& regions_;
    const Array<Fact>& inside_;
    Findings& findings_;
    Parts parts_;
    Visited visited_;
    Array<int> space_;
};

} // namespace

void look_at(const SizedRegions& regions, const Rule& /*rule*/, Findings& findings) {
    SizedRegionsLook{regions, findings}.look();
}

} // namespace gridplay::logic
