#pragma once

#include "model/truth.hpp"

#include <gridplay/logic.hpp>

// Small random models of each kind of rule, each with a plain test of a finished board that owes nothing to
// the kit's rules.
namespace gridplay::logic {

struct RandomModel {
    Board board;
    std::unique_ptr<Rules> rules;
    std::vector<std::function<bool(const Board&)>> tests{};

    /// Visits every finished board, and says whether it passes.
    void for_each_board(const std::function<void(const Board&, bool)>& visit) const;
    std::vector<Board> solutions() const;
};

const std::vector<std::string>& kinds_of_rule();

/// It has a rule or two of that kind. With `has_counts`, a few random counts make the solutions fewer.
RandomModel random_model(const std::string& kind, std::uint64_t seed, bool has_counts);

} // namespace gridplay::logic
