#include "tests/fuzz/properties.hpp"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    gridplay::test::check_parsers(FUZZED_KIND, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
