// Sums and tables in the search.

#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

/// Keeps each number within what the others' lowest and highest values leave for it.
class SumPropagator : public Propagator {
public:
    explicit SumPropagator(const Sum& sum) : sum_(&sum) {}

    bool propagate(Trail& trail, std::span<const int> /*events*/) override {
        return keep_under(trail, 1, sum_->most) && keep_under(trail, -1, -sum_->least);
    }

private:
    /// With a sign of -1 every value counts as its negative, so that the same steps keep the sum high enough.
    bool keep_under(Trail& trail, int sign, int most) {
        reason_.clear();
        lowest_.clear();
        int room = most;
        for (const Number& number : sum_->numbers) {
            const int count = count_of(number.choices);
            int lowest = 0;
            for (int step = 0; step < count; ++step) {
                const Number::Choice& choice =
                    number.choices[static_cast<std::size_t>(sign > 0 ? step : count - 1 - step)];
                lowest = sign * choice.value;
                if (!trail.is_false(choice.fact)) break;
                reason_.push_back(!choice.fact);
            }
            lowest_.push_back(lowest);
            room -= lowest;
        }
        if (room < 0) return trail.fail(trail.because(reason_));

        std::optional<Cause> cause;
        for (int index = 0; index < lowest_.count(); ++index) {
            for (const Number::Choice& choice : sum_->numbers[index].choices) {
                if (sign * choice.value - lowest_[index] <= room || trail.is_false(choice.fact)) continue;
                if (!cause) cause = trail.because(reason_);
                if (!trail.force(!choice.fact, *cause)) return false;
            }
        }
        return true;
    }

    const Sum* sum_;
    Facts reason_;
    Array<int> lowest_;
};

/// In a run of two, each digit needs its partner in the other cell.
void encode_pair(const DifferentSum& sum, Network& network) {
    for (const int cell : {0, 1}) {
        for (int digit = 1; digit <= sum.highest; ++digit) {
            const int partner = sum.total - digit;
            const bool can_pair = partner >= 1 && partner <= sum.highest && partner != digit;
            network.any_of({!sum.is(cell, digit), can_pair ? sum.is(1 - cell, partner) : never});
        }
    }
}

} // namespace

void encode(const Sum& sum, const Rule& /*rule*/, Network& network) {
    Facts denials;
    for (const Number& number : sum.numbers) {
        for (const Number::Choice& choice : number.choices) denials.push_back(!choice.fact);
    }
    network.add(denials, [&sum] { return std::make_unique<SumPropagator>(sum); });
}

/// A new fact stands for each combination, and one for each digit's being somewhere in the run.
void encode(const DifferentSum& sum, const Rule& /*rule*/, Network& network) {
    if (sum.cell_count() == 2) return encode_pair(sum, network);
    const std::vector<std::uint32_t>& combinations = *sum.combinations;
    Facts chosen;
    for (std::size_t index = 0; index < combinations.size(); ++index)
        chosen.push_back(combinations.size() == 1 ? always : network.new_fact());
    network.between(1, 1, chosen);

    Facts with;
    Facts without;
    Facts places;
    for (int digit = 1; digit <= sum.highest; ++digit) {
        with.clear();
        without.clear();
        for (std::size_t index = 0; index < combinations.size(); ++index)
            (has_bit(combinations[index], digit) ? with : without).push_back(chosen[index]);
        const Fact is_used = with.empty() ? never : without.empty() ? always : network.new_fact();
        with.push_back(!is_used);
        without.push_back(is_used);
        network.between(1, 1, with);
        network.between(1, 1, without);
        places.assign(1, !is_used);
        for (int cell = 0; cell < sum.cell_count(); ++cell) places.push_back(sum.is(cell, digit));
        network.between(1, 1, places);
    }
}

/// A new fact stands for each row, and each value needs a row that has it.
void encode(const Table& table, const Rule& /*rule*/, Network& network) {
    Facts chosen;
    Array<Facts> supports(table.choices.count());
    for (int row = 0; row < table.row_count(); ++row) {
        chosen.push_back(network.new_fact());
        for (const int choice : table.row(row)) {
            network.any_of({!chosen.back(), table.choices[choice]});
            supports[choice].push_back(chosen.back());
        }
    }
    network.any_of(chosen);
    for (int choice = 0; choice < supports.count(); ++choice) {
        supports[choice].push_back(!table.choices[choice]);
        network.any_of(supports[choice]);
    }
}

/// Each value needs one beyond it on the other side.
void encode(const Less& less, const Rule& /*rule*/, Network& network) {
    for (const Number::Choice& low : less.low.choices) {
        Facts room_above{!low.fact};
        for (const Number::Choice& high : less.high.choices) {
            if (high.value > low.value) room_above.push_back(high.fact);
        }
        network.any_of(room_above);
    }
    for (const Number::Choice& high : less.high.choices) {
        Facts room_below{!high.fact};
        for (const Number::Choice& low : less.low.choices) {
            if (low.value < high.value) room_below.push_back(low.fact);
        }
        network.any_of(room_below);
    }
}

} // namespace gridplay::logic::search
