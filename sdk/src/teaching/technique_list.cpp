#include "teaching/technique_list.hpp"

#include "techniques/ladder.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/several_counts.hpp"

namespace gridplay::logic {

namespace {

using TechniqueList = std::vector<Technique>;

TechniqueList brought_by(const OwnRule& /*own*/, const Rule& rule) {
    return rule.technique == nullptr ? TechniqueList{techniques::own_rule} : TechniqueList{};
}

TechniqueList brought_by(const Sum& /*sum*/, const Rule& /*rule*/) {
    return {techniques::highest_and_lowest, techniques::every_way};
}

TechniqueList brought_by(const DifferentSum& /*sum*/, const Rule& /*rule*/) {
    return {techniques::last_digit, techniques::crossing_sums, techniques::needed_digit,
            techniques::fitting_combinations};
}

TechniqueList brought_by(const Table& /*table*/, const Rule& rule) {
    return rule.technique == nullptr ? TechniqueList{techniques::only_ways} : TechniqueList{};
}

TechniqueList brought_by(const DifferentDigits& /*digits*/, const Rule& /*rule*/) {
    return {techniques::naked_subsets[0], techniques::naked_subsets[1]};
}

TechniqueList brought_by(const LatinSquare& square, const Rule& /*rule*/) {
    using namespace techniques;
    if (square.has_few_patterns()) return {hidden_subsets[0], fish[0]};
    TechniqueList all{naked_subsets[2], skyscraper, xy_wing,  xyz_wing,          w_wing,
                      colouring,        x_chain,    xy_chain, alternating_chain, forcing_chain};
    all.insert(all.end(), hidden_subsets.begin(), hidden_subsets.end());
    all.insert(all.end(), fish.begin(), fish.end());
    const auto is_other = [](const LatinSquare::House& house) {
        return house.kind == LatinSquare::House::Kind::other;
    };
    if (std::any_of(square.houses.begin(), square.houses.end(), is_other))
        all.insert(all.end(), {pointing, claiming, kite, turbot_fish, empty_rectangle});
    if (square.is_plain) all.insert(all.end(), {unique_rectangle, bug_plus_one});
    return all;
}

TechniqueList brought_by(const Connected& /*connected*/, const Rule& /*rule*/) {
    return {techniques::only_way_out, techniques::out_of_reach, techniques::cut_in_two};
}

TechniqueList brought_by(const NoLoops& /*no_loops*/, const Rule& /*rule*/) {
    return {techniques::no_loop};
}

TechniqueList brought_by(const SingleLoop& loop, const Rule& /*rule*/) {
    return {techniques::closing_too_early,
            loop.lattice.is_of_corners ? techniques::inside_and_outside : techniques::even_crossings};
}

TechniqueList brought_by(const SizedRegions& regions, const Rule& /*rule*/) {
    TechniqueList all{techniques::only_way_to_grow, techniques::room_to_grow, techniques::every_shape};
    if (!regions.is_of_a_number) all.insert(all.end(), {techniques::finished_region, techniques::no_room});
    return all;
}

TechniqueList brought_by(const RegionsOfTheirSize& /*regions*/, const Rule& /*rule*/) {
    return {techniques::only_size, techniques::sharing_the_room, techniques::only_size_that_leaves_room,
            techniques::misfit};
}

TechniqueList brought_by(const Islands& /*islands*/, const Rule& /*rule*/) {
    using namespace techniques;
    return {finished_island, between_islands, too_large,  only_way_to_grow, out_of_reach,
            last_cell,       room_to_grow,    only_route, every_shape};
}

TechniqueList brought_by(const PieceChoice& choice, const Rule& rule) {
    if (rule.technique != nullptr) return {};
    TechniqueList all{techniques::only_shape, *choice.overlap, techniques::crowding_shapes};
    if (choice.overlap->difficulty == Difficulty::easy) all.push_back(techniques::clashing_shapes);
    return all;
}

TechniqueList brought_by(const Runs& /*runs*/, const Rule& /*rule*/) {
    using namespace techniques;
    return {finished_line, run_overlap, finished_run, anchored_run, narrow_gap, beyond_reach, either_run};
}

TechniqueList brought_by(const Less& /*less*/, const Rule& /*rule*/) {
    return {techniques::chain_of_signs};
}

/// With a count that pulls the other way: two that only set limits to the same facts have nothing to say.
bool shares_two_facts(const Knowledge& knowledge, int index) {
    const Rule& rule = knowledge.rules()[index];
    const bool needs_some = rule.least > 0 || rule.banned != 0;
    std::vector<int> met;
    for (const Fact fact : rule.facts) {
        for (const Knowledge::Use& use : knowledge.uses_of(fact)) {
            if (use.rule == index || use.is_condition || knowledge.rules()[use.rule].shape) continue;
            if (!needs_some && use.fact == fact) continue;
            if (lists(met, use.rule)) return true;
            met.push_back(use.rule);
        }
    }
    return false;
}

TechniqueList brought_by_count(const Knowledge& knowledge, int index) {
    const Rules& rules = knowledge.rules();
    const Rule& rule = rules[index];
    const bool can_be_full = rule.most < count_of(rule.facts);
    TechniqueList all;
    if (rule.facts.empty() || rules.is_private(rule.condition)) return all;
    if (rule.is_definition) return {techniques::only_choice};
    if (rule.technique == nullptr && rule.least > 0) all.push_back(techniques::every_place_needed);
    if (rule.technique == nullptr && (rule.condition != always || (can_be_full && !rule.is_obvious)))
        all.push_back(techniques::full_count);
    if (rules.is_private(rule)) return all;
    const bool keeps_digits_apart =
        rule.technique == &techniques::hidden_single || rule.technique == &techniques::naked_single;
    if (!keeps_digits_apart && shares_two_facts(knowledge, index)) all.push_back(techniques::overlap);
    if (counts_digits(rules, rule) || (rule.least <= 0 && rule.banned == 0)) return all;
    all.insert(all.end(), {techniques::either_way, techniques::two_for_two});
    if (is_a_clues_count(rule)) all.push_back(techniques::every_way);
    return all;
}

} // namespace

std::vector<Technique> techniques_of(const Rules& rules) {
    const Knowledge knowledge{rules};
    TechniqueList all{rounds_of_a_supposition(rules) ? techniques::supposition : techniques::long_supposition,
                      techniques::search};
    const auto add = [&all](const Technique& technique) {
        const auto is_same = [&](const Technique& known) {
            return std::string_view{known.name} == technique.name;
        };
        if (std::none_of(all.begin(), all.end(), is_same)) all.push_back(technique);
    };
    for (int index = 0; index < rules.count(); ++index) {
        const Rule& rule = rules[index];
        if (rule.technique != nullptr) add(*rule.technique);
        const auto of_shape = [&rule](const auto& shape) { return brought_by(shape, rule); };
        for (const Technique& technique :
             rule.shape ? std::visit(of_shape, rule.shape->kind) : brought_by_count(knowledge, index))
            add(technique);
    }
    for (const Pattern& pattern : rules.patterns()) add(*pattern.technique);
    return all;
}

} // namespace gridplay::logic
