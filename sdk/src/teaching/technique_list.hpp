#pragma once

#include <gridplay/logic/model/rules.hpp>

namespace gridplay::logic {

/// Those that hints may use under such rules, but for those that a rule of the puzzle's own gives with its
/// findings.
std::vector<Technique> techniques_of(const Rules& rules);

} // namespace gridplay::logic
