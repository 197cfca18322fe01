#pragma once

#include <gridplay/logic/reasoner.hpp>

#include <map>

namespace gridplay::logic {

/// How a place stands with the rules about it.
struct Look {
    bool is_wrong = false;  ///< Its entry breaks a rule.
    bool is_broken = false; ///< A rule about the cell can no longer be met.
    bool is_met = false;    ///< There are rules about the cell, and the entries so far meet them.
};

/// The player's entries, held against the rules but not against the solution.
class Marking {
public:
    Marking(const Rules& rules, const Board& board) : reasoner_(rules), is_wrong_(board.slot_count()) {
        reasoner_.learn_all(rules.stated_by(board));
        if (board.entry() == Entry::digits) rule_out_other_digits(board);
        for (std::uint32_t index = 0; index < reasoner_.rule_count(); ++index) {
            const Rule& rule = rules.list()[index];
            const Tally& tally = reasoner_.tally(index);
            if (rule.deduce) {
                blame(reasoner_.ask(index).blamed);
                continue;
            }
            const bool is_broken = tally.allowed().is_empty();
            const bool has_too_many = tally.trues > tally.most;
            const std::optional<Cell> clue = rule.subject.clue_cell();
            if (is_broken && (has_too_many || !clue)) blame(rule.facts);
            if (is_broken && !has_too_many) blame_entries_denied_by(rule.facts);
            if (!clue) continue;
            const bool is_met = !tally.allowed(0, 0).is_empty();
            Look& look = by_cell_.try_emplace(*clue, Look{.is_met = true}).first->second;
            look.is_broken = look.is_broken || is_broken;
            look.is_met = look.is_met && is_met;
        }
    }

    bool is_wrong(std::size_t slot) const { return is_wrong_[slot]; }

    Look look_of(Cell cell) const {
        const Board& board = reasoner_.rules().board();
        const auto found = by_cell_.find(cell);
        Look look = found != by_cell_.end() ? found->second : Look{};
        look.is_wrong =
            board.entry() != Entry::edges && board.size().contains(cell) && is_wrong(board.index_of({cell}));
        return look;
    }

    /// The digits that no entry rules out at a glance, as bits.
    std::uint32_t candidates(Cell cell) const {
        const Rules& rules = reasoner_.rules();
        const auto is_full = [&](Rules::Use use) {
            return rules.list()[use.rule].is_obvious &&
                   reasoner_.tally(use.rule).trues >= reasoner_.tally(use.rule).most;
        };
        std::uint32_t digits = 0;
        for (int digit = 1; digit <= rules.board().size().width; ++digit) {
            const std::span<const Rules::Use> uses = rules.uses_of(rules.is(cell, digit));
            if (std::none_of(uses.begin(), uses.end(), is_full)) digits |= 1U << digit;
        }
        return digits;
    }

private:
    void rule_out_other_digits(const Board& board) {
        for (std::size_t slot = 0; slot < board.slot_count(); ++slot) {
            for (int digit = 1; board[slot].value != blank && digit <= board.size().width; ++digit) {
                if (digit != board[slot].value) reasoner_.learn(!reasoner_.rules().is(slot, digit));
            }
        }
    }

    void blame(const Facts& facts) {
        for (const Fact fact : facts) {
            if (reasoner_.is_true(fact)) is_wrong_[reasoner_.rules().slot_of(fact)] = true;
        }
    }

    /// As in "this cell isn't 4, or else its neighbour is 5".
    void blame_entries_denied_by(const Facts& facts) {
        for (const Fact fact : facts) {
            if (fact.is_denial()) blame({!fact});
        }
    }

    Reasoner reasoner_;
    std::vector<bool> is_wrong_;
    std::map<Cell, Look> by_cell_;
};

/// A place with no mark or line counts as crossed out.
inline bool meets_every_rule(const Rules& rules, const Board& board) {
    std::vector<std::uint8_t> truth(2 * rules.variable_count());
    for (std::size_t variable = 0; variable < rules.variable_count(); ++variable)
        truth[(!Fact::numbered(variable)).code] = 1;
    for (std::size_t slot = 0; slot < board.slot_count(); ++slot) {
        if (board[slot].value <= 0) continue;
        const Fact fact = rules.is(slot, board[slot].value);
        truth[fact.code] = 1;
        truth[(!fact).code] = 0;
    }
    return std::all_of(rules.list().begin(), rules.list().end(), [&](const Rule& rule) {
        if (rule.deduce) {
            Findings findings{truth};
            rule.deduce(findings);
            return !findings.has_failed;
        }
        int count = 0;
        for (const Fact fact : rule.facts) count += truth[fact.code];
        return count >= rule.least && count <= rule.most &&
               (count >= 32 || ((rule.banned >> count) & 1U) == 0);
    });
}

} // namespace gridplay::logic
