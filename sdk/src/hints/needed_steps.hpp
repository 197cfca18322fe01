#pragma once

#include "techniques/knowledge.hpp"

namespace gridplay::logic {

/// Whether a harder step gives the fact from that knowledge, or finds a rule broken.
using HarderTest = std::function<bool(const Knowledge&, Fact)>;

/// Of the knowledge's steps from `first` up to `end`, those that the goal needs, in order. A goal whose fact
/// is `never` is its rule's being broken. The test is needed only if there are harder steps.
std::vector<Knowledge::Step> steps_needed(const Knowledge& knowledge, int first, int end,
                                          const Knowledge::Step& goal, const HarderTest& follows = {});

} // namespace gridplay::logic
