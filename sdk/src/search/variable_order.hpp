#pragma once

#include "geometry/arrays.hpp"

namespace gridplay::logic::search {

/// A heap of variables, with those of the latest conflicts on top (VSIDS).
class VariableOrder {
public:
    explicit VariableOrder(int variable_count)
        : activities_(variable_count), positions_(variable_count, absent) {}

    void insert(int variable) {
        if (positions_[variable] != absent) return;
        heap_.push_back(variable);
        raise(heap_.count() - 1);
    }

    int take_top() {
        const int top = heap_.front();
        const int last = heap_.back();
        heap_.pop_back();
        positions_[top] = absent;
        if (top != last) sink(last);
        return top;
    }

    void bump(int variable) {
        activities_[variable] += bump_;
        if (positions_[variable] != absent) raise(positions_[variable]);
    }

    /// Makes every earlier bump count for a little less.
    void decay() {
        constexpr double growth = 1 / 0.93;
        constexpr double too_large = 1e100;
        bump_ *= growth;
        if (bump_ < too_large) return;
        for (double& activity : activities_) activity /= too_large;
        bump_ /= too_large;
    }

private:
    static constexpr int absent = -1;

    /// Ties go by number, so that a search with no conflicts sweeps the board in order.
    bool comes_before(int first, int second) const {
        return activities_[first] != activities_[second] ? activities_[first] > activities_[second]
                                                         : first < second;
    }

    void place(int variable, int position) {
        heap_[position] = variable;
        positions_[variable] = position;
    }

    void raise(int position) {
        const int variable = heap_[position];
        for (; position > 0 && comes_before(variable, heap_[(position - 1) / 2]);
             position = (position - 1) / 2)
            place(heap_[(position - 1) / 2], position);
        place(variable, position);
    }

    /// From the top, which is vacant.
    void sink(int variable) {
        int position = 0;
        for (int child = 1; child < heap_.count(); child = 2 * position + 1) {
            if (child + 1 < heap_.count() && comes_before(heap_[child + 1], heap_[child])) ++child;
            if (!comes_before(heap_[child], variable)) break;
            place(heap_[child], position);
            position = child;
        }
        place(variable, position);
    }

    Array<double> activities_;
    Array<int> positions_;
    Array<int> heap_;
    double bump_ = 1;
};

} // namespace gridplay::logic::search
