#pragma once

#include "techniques/knowledge.hpp"

namespace gridplay::logic {

/// Of the knowledge's steps from `first` up to `end`, those that the goal needs, in order. A goal whose fact
/// is `never` is its rule's being broken.
std::vector<Knowledge::Step> steps_needed(const Knowledge& knowledge, int first, int end,
                                          const Knowledge::Step& goal);

} // namespace gridplay::logic
