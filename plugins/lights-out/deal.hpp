#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/job.hpp>
#include <gridplay/values/rng.hpp>

namespace lights_out {

Board shuffle(const Deal& deal, Rng& rng);

} // namespace lights_out
