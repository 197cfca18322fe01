#pragma once

#include <gridplay/logic/geometry/groups.hpp>

namespace gridplay::logic {

/// The words, with the subject's name and numbers in their places.
std::string filled(std::string words, const Subject& subject);

} // namespace gridplay::logic
