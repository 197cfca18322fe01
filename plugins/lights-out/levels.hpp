#pragma once

#include <gridplay/puzzle/status.hpp>

namespace lights_out {

/// A ladder on which level n has a par of exactly n.
std::vector<gridplay::Level> levels();

} // namespace lights_out
