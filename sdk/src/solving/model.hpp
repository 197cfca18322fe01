#pragma once

#include "search/network.hpp"
#include "techniques/knowledge.hpp"

#include <gridplay/logic/puzzle/genre.hpp>

namespace gridplay::logic {

/// The rules of one board, and what has been worked out from them. It belongs to one thread.
class Model {
public:
    Model(const Genre& genre, const Board& board, int widenings = 0);
    /// For rules that are no puzzle's, and must outlive it.
    explicit Model(const Rules& stated) : rules_(&stated) {}
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;
    ~Model() = default;

    /// One board is asked about again and again, and a batch of one size may share its rules.
    static std::shared_ptr<const Model> of(const Genre& genre, const Board& board);

    const Rules& rules() const { return *rules_; }
    const search::Network& network() const;
    /// A copy is quicker to make than a new one.
    const Knowledge& nothing_known() const;
    /// The same, with more values listed.
    std::shared_ptr<const Model> widened(const Board& board) const;

    /// The one that hints last worked from.
    mutable std::optional<Board> last_solution;
    /// The last fresh board whose solutions were counted, and its solution if it has only one.
    struct Counted {
        Board fresh;
        std::optional<Board> only_solution;
    };
    mutable std::optional<Counted> last_counted;

private:
    bool suits(const Genre& genre, const Board& board) const;

    const Genre* genre_ = nullptr;
    int widenings_ = 0;
    std::optional<Rules> own_rules_;
    const Rules* rules_;
    mutable std::optional<search::Network> network_;
    mutable std::optional<Knowledge> nothing_known_;
};

/// The first rule that the board breaks, if its empty places are to stay so. With hidden facts that no choice
/// of theirs can satisfy, it is one with no subject. Null for a solution.
const Rule* first_broken_rule(const Model& model, const Board& board);

/// How many places need a value, and have none.
int count_unfilled(const Rules& rules, const Board& board);

} // namespace gridplay::logic
