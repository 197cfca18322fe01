#pragma once

#include "core/system/files.hpp"

// A picture or a PDF of ours has a checksum of itself in a comment near its end. That tells it from anyone
// else's file, and from one of ours that has since been edited.
namespace gridplay::core {

inline constexpr std::string_view blank_seal = "gridplay seal 0000000000000000";

/// Fills in the last `blank_seal`.
std::string sealed(std::string bytes);

/// Whether the file is still exactly what `sealed` gave.
bool has_unbroken_seal(const Path& file);

} // namespace gridplay::core
