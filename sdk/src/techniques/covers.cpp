#include "model/subjects.hpp"
#include "techniques/several_counts.hpp"

namespace gridplay::logic {

namespace {

/// Two needy counts lie apart, and wholly within two others that have just the room for them.
class CoverFinder {
public:
    CoverFinder(const Knowledge& knowledge, const Wording* wording, Findings& findings)
        : knowledge_(knowledge), rules_(knowledge.rules()), wording_(wording), findings_(findings),
          in_needy_(rules_.variable_count()) {}

    void find_all() {
        for (int needy = 0; needy < rules_.count(); ++needy) {
            if (!is_needy(needy) || counts_digits(rules_, rules_[needy])) continue;
            in_needy_.clear();
            for (const Fact fact : rules_[needy].facts) in_needy_.add(fact.variable());
            const Fact first = first_open(needy, [](Fact) { return true; }).value();
            for (const Knowledge::Use& use : knowledge_.uses_of(first)) {
                if (is_cover(use, first, needy)) try_with_first_cover(needy, use.rule);
            }
        }
    }

private:
    static constexpr int most_places = 12;

    int need_of(int rule) const { return knowledge_.tally(rule).allowed().least; }
    int room_of(int rule) const { return knowledge_.tally(rule).allowed().most; }

    bool is_needy(int rule) const {
        const int open = knowledge_.tally(rule).open;
        return open >= 2 && open <= most_places && knowledge_.is_live_count(rule) && need_of(rule) > 0;
    }

    bool is_cover(const Knowledge::Use& use, Fact fact, int needy) const {
        return use.rule != needy && use.fact == fact && !use.is_condition &&
               knowledge_.is_live_count(use.rule) && room_of(use.rule) < knowledge_.tally(use.rule).open;
    }

    template <typename Test>
    std::optional<Fact> first_open(int rule, Test holds) const {
        for (const Fact fact : rules_[rule].facts) {
            if (knowledge_.is_open(fact) && holds(fact)) return fact;
        }
        return std::nullopt;
    }

    bool is_in(int rule, Fact fact) const {
        const std::span<const Knowledge::Use> uses = knowledge_.uses_of(fact);
        return std::any_of(uses.begin(), uses.end(), [&](const Knowledge::Use& use) {
            return use.rule == rule && use.fact == fact && !use.is_condition;
        });
    }

    bool lies_within(int rule, int first, int second) const {
        return !first_open(rule, [&](Fact fact) { return !is_in(first, fact) && !is_in(second, fact); });
    }

    void try_with_first_cover(int needy, int first) {
        const std::optional<Fact> uncovered =
            first_open(needy, [&](Fact fact) { return !is_in(first, fact); });
        if (!uncovered) return;
        for (const Knowledge::Use& use : knowledge_.uses_of(*uncovered)) {
            if (is_cover(use, *uncovered, needy) && lies_within(needy, first, use.rule))
                find_partner(needy, first, use.rule);
        }
    }

    void find_partner(int needy, int first, int second) {
        const int spare = room_of(first) + room_of(second) - need_of(needy);
        const auto is_in_needy = [this](Fact fact) { return in_needy_.has(fact.variable()); };
        for (const Fact fact : rules_[first].facts) {
            if (!knowledge_.is_open(fact) || is_in_needy(fact)) continue;
            for (const Knowledge::Use& use : knowledge_.uses_of(fact)) {
                const int partner = use.rule;
                if (partner <= needy || partner == first || !is_needy(partner) || need_of(partner) != spare)
                    continue;
                if (!first_open(partner, is_in_needy) && lies_within(partner, first, second))
                    conclude({needy, partner}, {first, second});
            }
        }
    }

    std::string name_of_both(std::array<int, 2> pair) const {
        const std::string first = filled("{}", rules_[pair[0]].subject);
        const std::string second = filled("{}", rules_[pair[1]].subject);
        return first == second ? concat(first, 's') : concat(first, " and ", second);
    }

    void conclude(std::array<int, 2> needy, std::array<int, 2> covers) {
        Facts forced;
        for (const int cover : covers) {
            for (const Fact fact : rules_[cover].facts) {
                if (knowledge_.is_open(fact) && !is_in(needy[0], fact) && !is_in(needy[1], fact))
                    forced.push_back(!fact);
            }
        }
        Reason reason{techniques::two_for_two};
        if (wording_ != nullptr) {
            const std::optional<Noun> noun = wording_->noun_for(rules_[needy[0]]);
            const int need = need_of(needy[0]) + need_of(needy[1]);
            reason.words =
                concat(name_of_both(needy), " need ", noun ? Wording::counted(need, *noun) : "places",
                       " between them. However those are placed, they fill ", name_of_both(covers));
            reason.where = concat("look at ", name_of_both(needy));
            for (const int rule : {needy[0], needy[1], covers[0], covers[1]})
                reason.also.push_back(rules_[rule].subject);
        }
        findings_.force_all(forced, std::move(reason));
    }

    const Knowledge& knowledge_;
    const Rules& rules_;
    const Wording* wording_;
    Findings& findings_;
    Visited in_needy_;
};

} // namespace

void find_covers(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    CoverFinder{knowledge, wording, findings}.find_all();
}

} // namespace gridplay::logic
