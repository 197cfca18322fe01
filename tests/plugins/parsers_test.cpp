// The fuzzers' properties, on their starting inputs and findings, and on seeded mutations of those.

#include "tests/fuzz/properties.hpp"
#include "tests/support/sandbox.hpp"

#include <gridplay/values/rng.hpp>

#include <gtest/gtest.h>

namespace gridplay::test {
namespace {

std::string mutated(std::string bytes, Rng& rng) {
    const auto place = [&] {
        return static_cast<std::size_t>(rng.below(static_cast<int>(bytes.size()) + 1));
    };
    for (int edits = rng.between(1, 3); edits > 0; --edits) {
        const std::string piece = bytes.substr(place(), static_cast<std::size_t>(rng.below(4)));
        const std::size_t at = place();
        bytes.replace(at, static_cast<std::size_t>(rng.below(3)), piece);
    }
    return bytes;
}

class Parsers : public testing::TestWithParam<const char*> {};

TEST_P(Parsers, RefuseInputOrReadItBack) {
    int taken = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator{source_folder / "tests/fuzz/inputs" / GetParam()}) {
        const std::string original = read_bytes(entry.path());
        Rng rng{1};
        for (int round = 0; round < 100; ++round) {
            const std::string bytes = round == 0 ? original : mutated(original, rng);
            ASSERT_NO_THROW(taken += check_parsers(GetParam(), bytes)) << entry.path() << '\n' << bytes;
        }
    }
    EXPECT_GT(taken, 5);
}

INSTANTIATE_TEST_SUITE_P(Each, Parsers, testing::Values("boards", "moves", "packs", "saves"));

} // namespace
} // namespace gridplay::test
