#include "solving/model.hpp"

#include "search/search.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/tally.hpp"

namespace gridplay::logic {

Model::Model(const Genre& genre, const Board& board, int widenings)
    : genre_(&genre), widenings_(widenings), own_rules_(std::in_place, board, genre.is_playable, widenings),
      rules_(&*own_rules_) {
    const std::span<const AnswerLayer* const> declared = genre.layers.answers();
    if (!std::equal(declared.begin(), declared.end(), board.layers().answers().begin(),
                    board.layers().answers().end()))
        throw std::logic_error("a board is made with other layers than the puzzle's own");
    genre.rules(own_rules_->board(), *own_rules_);
    own_rules_->finish();
}

bool Model::suits(const Genre& genre, const Board& board) const {
    if (genre_ != &genre || !rules_->board().has_same_clues(board)) return false;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        if (rules_->values(layer) != board.layers().answer(layer).values(board, 0)) return false;
    }
    return true;
}

std::shared_ptr<const Model> Model::of(const Genre& genre, const Board& board) {
    thread_local std::shared_ptr<const Model> last;
    if (!last || !last->suits(genre, board)) {
        // First, so that two large ones are never held at once.
        last.reset();
        last = std::make_shared<const Model>(genre, board);
    }
    return last;
}

const search::Network& Model::network() const {
    if (!network_) network_.emplace(*rules_);
    return *network_;
}

const Knowledge& Model::nothing_known() const {
    if (!nothing_known_) nothing_known_.emplace(*rules_);
    return *nothing_known_;
}

std::shared_ptr<const Model> Model::widened(const Board& board) const {
    if (genre_ == nullptr) throw std::logic_error("only a Puzzle can have regions of any size");
    return std::make_shared<const Model>(*genre_, board, widenings_ + 1);
}

const Rule* first_broken_rule(const Model& model, const Board& board) {
    const Rules& rules = model.rules();
    const Truth truth = truth_if_finished(rules, board);
    for (const Rule& rule : rules.list()) {
        if (rule.shape) continue;
        // Nearly every rule plainly holds, and that is quicker to see than its whole tally.
        int trues = 0;
        for (const Fact fact : rule.facts) trues += truth.by_code()[static_cast<std::size_t>(fact.code)];
        if (trues >= rule.least && trues <= rule.most && rule.banned == 0) continue;
        if (truth.is_true(rule.condition) && Tally::of(rule, truth).allowed().is_empty()) return &rule;
    }
    for (const Rule& rule : rules.list()) {
        if (!rule.shape) continue;
        Findings findings{truth.by_code(), difficulty_to_check(rule)};
        check(rule, findings);
        if (findings.has_failed()) return &rule;
    }
    if (!rules.has_free_facts()) return nullptr;

    Facts seen;
    for (Fact fact = Fact::numbered(1); rules.is_seen(fact); ++fact.code) {
        if (truth.is_true(fact)) seen.push_back(fact);
    }
    static const Rule about_hidden_facts{.facts = {}, .subject = {"the hidden facts"}};
    const bool has_choice =
        search::Search{model.network(), seen}.find([] { return false; }) == search::Outcome::found;
    return has_choice ? nullptr : &about_hidden_facts;
}

int count_unfilled(const Rules& rules, const Board& board) {
    int count = 0;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        if (!board.layers().answer(layer).fills_every_place()) continue;
        for (int index = 0; const Slot& slot : board.slots(layer)) {
            if (slot.value == blank && rules.is_playable(layer, index)) ++count;
            ++index;
        }
    }
    return count;
}

} // namespace gridplay::logic
