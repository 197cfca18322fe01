#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

/// Looks again at the regions and the open spaces beside each cell that has been settled.
class SizedRegionsPropagator : public Propagator {
public:
    explicit SizedRegionsPropagator(const SizedRegions& regions)
        : regions_(regions), inside_(regions.cells.inside), in_piece_(inside_.count()),
          has_room_(inside_.count()), is_checked_(inside_.count()) {}

    bool propagate(Trail& trail, std::span<const int> events) override {
        has_room_.clear();
        is_checked_.clear();
        for (const int event : events) {
            const int cell = event / 2;
            const bool is_inside = event % 2 == 0;
            if (is_inside) {
                if (!check(cell, trail)) return false;
                continue;
            }
            for (const int next : regions_.cells.beside(cell)) {
                if (!check(next, trail)) return false;
            }
        }
        return true;
    }

private:
    bool check(int cell, Trail& trail) {
        if (trail.is_false(inside_[cell])) return true;
        if (!has_room_.has(cell) && !check_room(cell, trail)) return false;
        return !trail.is_true(inside_[cell]) || is_checked_.has(cell) || check_region(cell, trail);
    }

    /// Gathers the cells that pass the test and are joined to this one, until there are enough. Those beside
    /// them that fail it are the rim.
    template <typename Test>
    void gather(int start, int enough, Test is_in) {
        in_piece_.clear();
        in_piece_.add(start);
        piece_.assign(1, start);
        rim_.clear();
        for (int done = 0; done < piece_.count(); ++done) {
            for (const int next : regions_.cells.beside(piece_[done])) {
                if (piece_.count() >= enough) return;
                if (in_piece_.add(next)) (is_in(next) ? piece_ : rim_).push_back(next);
            }
        }
    }

    /// A space that is too small for a region holds none.
    bool check_room(int cell, Trail& trail) {
        gather(cell, regions_.least, [&](int next) { return !trail.is_false(inside_[next]); });
        if (piece_.count() >= regions_.least) {
            for (const int member : piece_) has_room_.add(member);
            return true;
        }
        reason_.clear();
        for (const int wall : rim_) reason_.push_back(!inside_[wall]);
        const Cause cause = trail.because(reason_);
        return std::all_of(piece_.begin(), piece_.end(),
                           [&](int member) { return trail.force(!inside_[member], cause); });
    }

    bool check_region(int cell, Trail& trail) {
        const auto is_in = [&](int next) { return trail.is_true(inside_[next]); };
        gather(cell, regions_.most + 1, is_in);
        reason_.clear();
        for (const int member : piece_) {
            is_checked_.add(member);
            reason_.push_back(inside_[member]);
        }
        if (piece_.count() > regions_.most) return trail.fail(trail.because(reason_));
        exits_.clear();
        std::copy_if(rim_.begin(), rim_.end(), std::back_inserter(exits_),
                     [&](int next) { return trail.is_open(inside_[next]); });
        if (piece_.count() < regions_.least && exits_.count() <= 1) {
            reason_.assign(1, inside_[cell]);
            for (const int next : rim_) {
                if (trail.is_false(inside_[next])) reason_.push_back(!inside_[next]);
            }
            return trail.force(exits_.empty() ? never : inside_[exits_.front()], trail.because(reason_));
        }
        return close_exits_that_overfill(trail);
    }

    /// An exit may also bring in the regions beyond it.
    bool close_exits_that_overfill(Trail& trail) {
        if (regions_.most >= inside_.count()) return true;
        for (const int exit : exits_) {
            gather(exit, regions_.most + 1, [&](int next) { return trail.is_true(inside_[next]); });
            if (piece_.count() <= regions_.most) continue;
            reason_.clear();
            for (const int member : piece_.part(1, regions_.most)) reason_.push_back(inside_[member]);
            if (!trail.force(!inside_[exit], trail.because(reason_))) return false;
        }
        return true;
    }

    const SizedRegions& regions_;
    const Array<Fact>& inside_;
    Visited in_piece_;
    Visited has_room_;
    Visited is_checked_;
    Array<int> piece_;
    Array<int> rim_;
    Array<int> exits_;
    Facts reason_;
};

} // namespace

void encode(const SizedRegions& regions, const Rule& /*rule*/, Network& network) {
    // No cell would be settled to tell the propagator of that.
    if (regions.least > regions.cells.inside.count()) return network.at_most(0, regions.cells.inside);
    network.add(both_ways(regions.cells.inside),
                [&regions] { return std::make_unique<SizedRegionsPropagator>(regions); });
}

} // namespace gridplay::logic::search
