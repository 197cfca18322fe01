#pragma once

#include "hints/reasons.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace gridplay::logic {

/// The step's words and marks, for each stage. Nothing of it may be in the knowledge yet.
Hint<Move> write_hint(Explained step, const Knowledge& knowledge, const Wording& wording,
                      const Showing& showing);

/// Gives the hint its technique, difficulty and score.
void name_hint(const Technique& technique, Hint<Move>& hint);

/// For a first stage that has nothing better to point at: the cells round the place.
void point_near(Rect place, Size size, Hint<Move>& hint);

} // namespace gridplay::logic
