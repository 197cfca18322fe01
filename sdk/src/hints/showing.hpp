#pragma once

#include "techniques/knowledge.hpp"

#include <gridplay/drawing/marked_area.hpp>

namespace gridplay::logic {

/// How facts would show on one board.
class Showing {
public:
    Showing(const Rules& rules, const Board& board) : rules_(&rules), board_(&board) {}

    /// It would put down something that a win needs, and not only a note.
    bool is_entry(Fact fact) const;
    /// Its place already has a value.
    bool is_filled(Fact fact) const { return slot_of(fact).value != blank; }
    /// It is hidden, can't be noted, or is too plain to be worth a hint.
    bool is_silent(const Knowledge::Step& step) const;

    /// The facts are all seen.
    Moves moves_for(const Facts& facts) const;
    Rect area_of(Fact fact) const;
    /// The fact's digit, small in its cell. Nothing if it has none.
    std::optional<MarkedArea> pencil_mark(Fact fact, MarkedArea::Role role) const;
    /// Each place once.
    void mark_places(const Facts& facts, MarkedArea::Role role, std::vector<MarkedArea>& areas) const;
    void mark_rule(const Rule& rule, MarkedArea::Role role, std::vector<MarkedArea>& areas) const;
    /// A scattered subject is found among the rules, for their facts.
    void mark_subject(const Subject& subject, std::vector<MarkedArea>& areas) const;

private:
    const Slot& slot_of(Fact fact) const;
    Slot slot_showing(Fact fact) const;

    const Rules* rules_;
    const Board* board_;
};

/// Whether one of the facts is an entry, or easy steps lead from them to one. The knowledge is left as it
/// was.
bool leads_to_an_entry(const Facts& facts, Knowledge& knowledge, const Showing& showing);

/// In a cell with pencil marks, the digits that have none are ruled out.
Board as_noted(Board board);

/// The moves that add what the second slot says to the first.
void add_moves_between(const Slot& from, const Slot& to, const AnswerLayer& kind, const Move& where,
                       Moves& moves);

} // namespace gridplay::logic
