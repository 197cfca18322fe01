#pragma once

#include <cstdint>
#include <vector>

namespace gridplay::render {

enum class Sound : std::uint8_t { move, soft, heavy, good, refused, win };

inline constexpr int sound_count = 6;
inline constexpr unsigned samples_per_second = 44100;

/// Mono samples, made by code so that there are no files to ship.
std::vector<std::int16_t> synthesize(Sound sound);

} // namespace gridplay::render
