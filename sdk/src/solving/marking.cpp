#include "solving/marking.hpp"

#include "solving/model.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/tally.hpp"

namespace gridplay::logic {

namespace {

class Marker {
public:
    Marker(const Rules& rules, const Board& board)
        : rules_(rules), board_(board), so_far_(truth_so_far(rules, board)),
          if_finished_(truth_if_finished(rules, board)), looks_(board) {}

    Looks mark_all() && {
        for (const Rule& rule : rules_.list()) rule.shape ? mark_shape(rule) : mark_count(rule);
        // A board that looks finished and isn't must show why.
        if (are_clues_met_ && count_unfilled(rules_, board_) == 0) blame(unfinished_shapes_, if_finished_);
        return std::move(looks_);
    }

private:
    void blame(std::span<const Fact> facts, const Truth& truth) {
        for (const Fact fact : facts) {
            if (!truth.is_true(fact)) continue;
            if (rules_.is_private(fact)) blame(rules_.parts_of(fact), truth);
            if (!rules_.is_seen(fact)) continue;
            const int layer = rules_.meaning_of(fact).layer;
            const Place place = rules_.place_of(fact);
            if (board_.slot(layer, place).value != blank) looks_.blame(layer, place);
        }
    }

    void rule_out(Fact fact) {
        if (!rules_.is_seen(fact)) return;
        const Rules::Meaning meaning = rules_.meaning_of(fact);
        if (meaning.claim.holds && rules_.has_many_values(meaning.layer))
            looks_.rule_out(meaning.layer, rules_.place_of(fact), meaning.claim.value);
    }

    void mark_count(const Rule& rule) {
        const Tally tally = Tally::of(rule, so_far_);
        const bool applies = so_far_.is_true(rule.condition);
        const bool is_broken = applies && tally.allowed().is_empty();
        const bool has_too_many = tally.trues > tally.most;
        const std::optional<Place> clue = rule.subject.clue_place();
        if (is_broken && (has_too_many || !clue)) blame(rule.facts, so_far_);
        if (is_broken) blame(std::array{rule.condition}, so_far_);
        for (const Fact fact : rule.facts) {
            // As in "this cell isn't 4, or else its neighbour is 5".
            if (is_broken && !has_too_many && fact.is_denial()) blame(std::array{!fact}, so_far_);
            if (applies && rule.is_obvious && tally.is_full()) rule_out(fact);
        }
        const bool is_met =
            if_finished_.is_false(rule.condition) || !Tally::of(rule, if_finished_).allowed(0, 0).is_empty();
        are_clues_met_ = are_clues_met_ && is_met;
        if (clue) looks_.note_rule(*clue, is_met, is_broken);
    }

    static Findings findings_of(const Rule& rule, const Truth& truth) {
        Findings findings{truth.by_code(), difficulty_to_check(rule)};
        check(rule, findings);
        return findings;
    }

    static std::optional<Place> clue_of(const Findings& findings, const Findings::Failure& failure) {
        const Reason* reason = findings.reason_of(failure);
        return reason != nullptr ? reason->place.clue_place() : std::nullopt;
    }

    void mark_shape(const Rule& rule) {
        if (rule.facts.empty()) return;
        const Findings now = findings_of(rule, so_far_);
        for (const Findings::Failure& failure : now.failures) {
            blame(failure.culprits, so_far_);
            if (const std::optional<Place> clue = clue_of(now, failure)) looks_.note_rule(*clue, false, true);
        }
        for (const Findings::Forced& forced : now.forced) {
            if (now.is_obvious(forced)) rule_out(!forced.fact);
        }

        const Findings at_end = findings_of(rule, if_finished_);
        if (const auto* islands = shape_of<Islands>(rule)) {
            for (const Island& island : islands->clues)
                looks_.note_rule({island.cell}, !now.has_failed(), false);
        }
        for (const Findings::Failure& failure : at_end.failures) {
            if (const std::optional<Place> clue = clue_of(at_end, failure))
                looks_.note_rule(*clue, false, false);
            if (shape_of<Connected>(rule) == nullptr) are_clues_met_ = false;
            unfinished_shapes_.insert(unfinished_shapes_.end(), failure.culprits.begin(),
                                      failure.culprits.end());
        }
        if (const std::optional<Place> clue = rule.subject.clue_place()) {
            const bool is_settled = std::none_of(rule.facts.begin(), rule.facts.end(),
                                                 [this](Fact fact) { return if_finished_.is_open(fact); });
            looks_.note_rule(*clue, is_settled && !at_end.has_failed(), now.has_failed());
        }
    }

    const Rules& rules_;
    const Board& board_;
    Truth so_far_;
    Truth if_finished_;
    Looks looks_;
    bool are_clues_met_ = true;
    Facts unfinished_shapes_;
};

} // namespace

std::shared_ptr<const Looks> looks_of(const Genre& genre, const Board& board) {
    struct Marked {
        const Genre* genre;
        Board board;
        std::shared_ptr<const Looks> looks;
    };
    // Each frame draws the same board.
    thread_local std::optional<Marked> last;
    if (!last || last->genre != &genre || last->board != board) {
        const std::shared_ptr<const Model> model = Model::of(genre, board);
        last = {&genre, board, std::make_shared<const Looks>(Marker{model->rules(), board}.mark_all())};
    }
    return last->looks;
}

} // namespace gridplay::logic
