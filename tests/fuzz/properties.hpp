#pragma once

#include <string_view>

namespace gridplay::test {

/// Gives any bytes to one kind of parser, in every puzzle: "boards", "moves", "packs" or "saves". They must
/// be refused with an `Error` or else survive a round trip; anything else throws. Returns how many took them.
int check_parsers(std::string_view kind, std::string_view bytes);

} // namespace gridplay::test
