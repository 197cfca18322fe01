#include "hints/showing.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

void add_moves_between(const Slot& from, const Slot& to, const AnswerLayer& kind, const Move& where,
                       Moves& moves) {
    const auto add = [&](Move::Action action, int value) {
        moves.push_back({where.place, action, value, where.layer});
    };
    if (to.value != from.value && to.value != blank)
        add(to.value == crossed && !kind.fills_every_place() ? Move::Action::cross_out : Move::Action::put,
            to.value);
    if (to.notes == from.notes && to.ruled_out == from.ruled_out) return;
    for (int value = 1; value <= highest_note; ++value) {
        if (has_bit(to.notes & ~from.notes, value)) add(Move::Action::add_note, value);
        if (has_bit(to.ruled_out & ~from.ruled_out, value))
            add(has_bit(from.notes, value) ? Move::Action::drop_note : Move::Action::cross_out, value);
    }
}

bool leads_to_an_entry(const Facts& facts, Knowledge& knowledge, const Showing& showing) {
    if (std::any_of(facts.begin(), facts.end(), [&](Fact fact) { return showing.is_entry(fact); }))
        return true;
    const int known = knowledge.steps().count();
    bool has_entry = false;
    knowledge.learn_all(facts);
    knowledge.follow_all([&](const Knowledge::Step& step) {
        has_entry = has_entry || showing.is_entry(step.fact);
        return !has_entry;
    });
    knowledge.forget_after(known);
    return has_entry;
}

Board as_noted(Board board) {
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        const auto* digits = dynamic_cast<const Digits*>(&board.layers().answer(layer));
        if (digits == nullptr) continue;
        const std::uint32_t every_digit = (2U << digits->highest_key(board.size())) - 2;
        for (Slot& slot : board.slots(layer)) {
            if ((slot.notes & ~slot.ruled_out) != 0) slot.ruled_out |= every_digit & ~slot.notes;
        }
    }
    return board;
}

const Slot& Showing::slot_of(Fact fact) const {
    const Rules::Meaning meaning = rules_->meaning_of(fact);
    return board_->slot_at(meaning.layer, meaning.slot);
}

Slot Showing::slot_showing(Fact fact) const {
    Slot slot = slot_of(fact);
    rules_->layer_of(fact).show(slot, rules_->meaning_of(fact).claim);
    return slot;
}

bool Showing::is_entry(Fact fact) const {
    if (!rules_->is_seen(fact)) return false;
    const AnswerLayer& kind = rules_->layer_of(fact);
    return kind.final_value(slot_showing(fact)) != kind.final_value(slot_of(fact));
}

bool Showing::is_silent(const Knowledge::Step& step) const {
    if (!rules_->is_seen(step.fact)) return true;
    return !is_entry(step.fact) && (step.is_obvious || slot_showing(step.fact) == slot_of(step.fact));
}

Moves Showing::moves_for(const Facts& facts) const {
    Moves moves;
    for (const Fact fact : facts) {
        const Move where{.place = rules_->place_of(fact), .layer = rules_->meaning_of(fact).layer};
        add_moves_between(slot_of(fact), slot_showing(fact), rules_->layer_of(fact), where, moves);
    }
    return moves;
}

Rect Showing::area_of(Fact fact) const {
    return rules_->layer_of(fact).area(*board_, rules_->place_of(fact));
}

std::optional<MarkedArea> Showing::pencil_mark(Fact fact, MarkedArea::Role role) const {
    if (!rules_->is_seen(fact) || rules_->place_of(fact).side) return std::nullopt;
    const AnswerLayer& kind = rules_->layer_of(fact);
    const int value = rules_->meaning_of(fact).claim.value;
    const Cell cell = rules_->place_of(fact).cell;
    const auto* digits = dynamic_cast<const Digits*>(&kind);
    if (digits != nullptr && value >= 1 && value <= digits->highest_key(board_->size()))
        return MarkedArea{digits->pencil_mark_area(*board_, cell, value), role, digits->text_of(value)};
    if (!kind.fills_every_place() || value == unlisted) return std::nullopt;
    const auto* colors = dynamic_cast<const TwoColors*>(&kind);
    return MarkedArea{rect_of(cell).inset(0.3F), role,
                      colors != nullptr ? colors->text_of(value) : concat(value)};
}

void Showing::mark_places(const Facts& facts, MarkedArea::Role role, std::vector<MarkedArea>& areas) const {
    for (const Fact fact : facts) {
        if (!rules_->is_seen(fact)) continue;
        const Rect box = area_of(fact);
        const auto is_same = [&](const MarkedArea& area) { return area.box == box && area.role == role; };
        if (std::none_of(areas.begin(), areas.end(), is_same)) areas.push_back({box, role});
    }
}

void Showing::mark_rule(const Rule& rule, MarkedArea::Role role, std::vector<MarkedArea>& areas) const {
    if (rule.subject.is_scattered) return mark_places(rule.facts, role, areas);
    if (rule.subject.area != Rect{}) areas.push_back({rule.subject.area, role});
}

void Showing::mark_subject(const Subject& subject, std::vector<MarkedArea>& areas) const {
    if (!subject.is_scattered) {
        if (subject.area != Rect{}) areas.push_back({subject.area, MarkedArea::Role::reason});
        return;
    }
    for (const Rule& rule : rules_->list()) {
        const Subject& other = rule.subject;
        if (other.name == subject.name && other.area == subject.area && other.other == subject.other &&
            !rule.facts.empty())
            return mark_rule(rule, MarkedArea::Role::reason, areas);
    }
}

} // namespace gridplay::logic
