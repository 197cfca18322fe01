#pragma once

#include "rules.hpp"

#include <gridplay/job.hpp>
#include <gridplay/rng.hpp>

namespace lights_out {

Board shuffle(const Deal& deal, Rng& rng);

} // namespace lights_out
