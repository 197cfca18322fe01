#include "hints/hint_writer.hpp"

#include "model/subjects.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

using Role = MarkedArea::Role;

class HintWriter {
public:
    HintWriter(Explained step, const Knowledge& knowledge, const Wording& wording, const Showing& showing)
        : step_(std::move(step)), reason_(step_.reason), knowledge_(knowledge), rules_(knowledge.rules()),
          wording_(wording), showing_(showing) {}

    Hint<Move> write() && {
        drop_notes_that_follow();
        hint_.moves = showing_.moves_for(step_.facts);
        const Technique* hardest = &reason_.technique;
        for (const Reason& lead_in : step_.lead_ins) {
            if (lead_in.technique.difficulty > hardest->difficulty) hardest = &lead_in.technique;
        }
        name_hint(*hardest, hint_);
        write_sentence();
        mark_reasons();
        write_where();
        if (needs_candidates(*hardest)) {
            add_candidates(hardest->difficulty, hint_.where_areas);
            add_candidates(hardest->difficulty, hint_.areas);
        }
        mark_pattern();
        return std::move(hint_);
    }

private:
    /// Once a cell is filled, what that rules out is a matter for the next hint, or for none.
    void drop_notes_that_follow() {
        const Facts all = step_.facts;
        const auto is_entry_in_a_cell = [this](Fact fact) {
            return showing_.is_entry(fact) && !rules_.place_of(fact).side;
        };
        const bool fills_a_cell = std::any_of(all.begin(), all.end(), is_entry_in_a_cell);
        std::erase_if(step_.facts, [&](Fact fact) {
            if (fills_a_cell && !showing_.is_entry(fact)) return true;
            const auto says_more = [&](Fact other) {
                return other != fact && rules_.place_of(other) == rules_.place_of(fact) &&
                       rules_.meaning_of(other).layer == rules_.meaning_of(fact).layer &&
                       rules_.meaning_of(other).claim.holds;
            };
            return std::any_of(all.begin(), all.end(), says_more);
        });
    }

    void write_sentence() {
        for (const Reason& lead_in : step_.lead_ins) {
            std::string words = filled(lead_in.words, lead_in.place);
            if (words.ends_with(',')) words += " something is settled that can't be noted";
            hint_.sentence += as_sentence_start(words) + (words.ends_with('.') ? " " : ". ");
        }
        const std::string words =
            joined(filled(reason_.words, reason_.place), wording_.conclusion(step_.facts));
        hint_.sentence += step_.lead_ins.empty() ? as_sentence_start(words) : "Then " + words;
    }

    void mark_reasons() {
        for (const Reason& lead_in : step_.lead_ins) showing_.mark_subject(lead_in.place, hint_.areas);
        showing_.mark_subject(reason_.place, hint_.areas);
        for (const Subject& subject : reason_.also) {
            const auto is_same = [&](const MarkedArea& area) { return area.box == subject.area; };
            if (std::none_of(hint_.areas.begin(), hint_.areas.end(), is_same))
                showing_.mark_subject(subject, hint_.areas);
        }
        for (const Fact fact : step_.facts) {
            if (wording_.needs_a_cross(fact, step_.facts)) {
                hint_.areas.push_back({showing_.area_of(fact), Role::target, "×"});
            } else {
                showing_.mark_places({fact}, Role::target, hint_.areas);
            }
        }
        hint_.areas.insert(hint_.areas.end(), step_.marks.begin(), step_.marks.end());
    }

    void write_where() {
        const Subject& place = reason_.place;
        showing_.mark_subject(place, hint_.where_areas);
        if (!reason_.where.empty()) {
            hint_.where = filled(reason_.where, place);
        } else if (place.area != Rect{} && !std::string_view{place.name}.empty()) {
            hint_.where = filled("look at {}", place);
        } else {
            point_near(showing_.area_of(step_.facts.front()), rules_.board().size(), hint_);
        }
    }

    /// Region sizes have too many candidates for anyone to pencil in.
    bool needs_candidates(const Technique& technique) const {
        const AnswerLayer& kind = rules_.layer_of(step_.facts.front());
        return (technique.difficulty > Difficulty::easy || !reason_.pencil_marks.empty()) &&
               kind.has_pencil_marks() && dynamic_cast<const RegionSizes*>(&kind) == nullptr;
    }

    /// Those in the marked areas, and for a hard step all, as it may lead anywhere.
    void add_candidates(Difficulty difficulty, std::vector<MarkedArea>& areas) const {
        Grid<bool> is_wanted{rules_.board().size(), difficulty >= Difficulty::hard};
        for (const MarkedArea& area : areas) {
            for (const Cell cell : is_wanted.cells()) {
                if (area.box.contains(center_of(cell))) is_wanted[cell] = true;
            }
        }
        for (int variable = 1; variable < rules_.end_of_seen(); ++variable) {
            const Fact fact = Fact::numbered(variable);
            if (!knowledge_.is_open(fact) || rules_.place_of(fact).side ||
                !is_wanted[rules_.place_of(fact).cell])
                continue;
            if (const std::optional<MarkedArea> mark = showing_.pencil_mark(fact, Role::candidate))
                areas.push_back(*mark);
        }
    }

    /// It takes the place of any other mark for the same digit.
    void stress(Fact fact, Role role) {
        const std::optional<MarkedArea> mark = showing_.pencil_mark(fact, role);
        if (!mark) return;
        std::erase_if(hint_.areas,
                      [&](const MarkedArea& area) { return area.is_candidate() && area.box == mark->box; });
        hint_.areas.push_back(*mark);
    }

    void mark_pattern() {
        for (const Fact fact : reason_.pencil_marks) {
            const bool is_off = !rules_.meaning_of(fact).claim.holds;
            stress(fact, is_off ? Role::candidate_off : Role::candidate_on);
        }
        const bool has_pencil_marks = std::any_of(hint_.areas.begin(), hint_.areas.end(),
                                                  [](const MarkedArea& area) { return area.is_candidate(); });
        for (const Fact fact : step_.facts) {
            if (!rules_.meaning_of(fact).claim.holds) {
                stress(fact, Role::candidate_out);
            } else if (has_pencil_marks && rules_.layer_of(fact).has_pencil_marks()) {
                stress(fact, Role::candidate_on);
            }
        }
        for (const Reason::Link& link : reason_.links) {
            const std::optional<MarkedArea> from = showing_.pencil_mark(link.from, Role::link);
            const std::optional<MarkedArea> to = showing_.pencil_mark(link.to, Role::link);
            if (!from || !to) continue;
            const Point start = from->box.center();
            const Point way = to->box.center() - start;
            hint_.areas.push_back({{start.x, start.y, way.x, way.y}, Role::link});
            // On the cell's corner, the number hides no pencil mark.
            const Point corner = showing_.area_of(link.to).corner();
            if (link.step > 0)
                hint_.areas.push_back({{corner.x, corner.y, 0, 0}, Role::link, concat(link.step)});
        }
    }

    Explained step_;
    const Reason& reason_;
    const Knowledge& knowledge_;
    const Rules& rules_;
    const Wording& wording_;
    const Showing& showing_;
    Hint<Move> hint_;
};

} // namespace

Hint<Move> write_hint(Explained step, const Knowledge& knowledge, const Wording& wording,
                      const Showing& showing) {
    return HintWriter{std::move(step), knowledge, wording, showing}.write();
}

void name_hint(const Technique& technique, Hint<Move>& hint) {
    hint.technique = technique.name;
    hint.difficulty = name_of(technique.difficulty);
    hint.score = 1 + static_cast<int>(technique.difficulty) + std::clamp(technique.effort, 0, 90) / 100.0;
}

void point_near(Rect place, Size size, Hint<Move>& hint) {
    // The board is cut into overlapping squares, so that the middle of one doesn't give the place away.
    constexpr int side = 3;
    const Cell cell = cell_under(place.center());
    const auto start_for = [](int index, int length) {
        return std::max(0, std::min(index / 2 * 2, length - side));
    };
    const Rect corner = rect_of(Cell{start_for(cell.row, size.height), start_for(cell.column, size.width)});
    hint.where = "look in the marked area";
    hint.where_areas = {{Rect{corner.x, corner.y, side, side}.intersection(rect_of(size)), Role::reason}};
}

} // namespace gridplay::logic
