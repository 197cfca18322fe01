#pragma once

#include <optional>
#include <string>
#include <string_view>

// What a picture file says about itself that the decoder doesn't pass on.
namespace gridplay::core {

/// 1 to 8, as EXIF numbers the turns and flips; 1 is upright.
int orientation_of(std::string_view file);

/// "an arithmetic-coded JPEG", if it is a variant that is known and can't be decoded.
std::optional<std::string> undecodable_kind(std::string_view file);

} // namespace gridplay::core
