// Plugins from before and after this host.

#include "core/plugin/puzzle.hpp"
#include "sdk/template/puzzle.hpp"
#include "tests/support/puzzles.hpp"

#include <gtest/gtest.h>

#include <cstring>

namespace gridplay::test {
namespace {

const gp_plugin& current() {
    return *plugin_table<puzzle::Puzzle>();
}

/// A struct as an older plugin would have it: shorter, with who knows what after it.
template <typename Struct>
Struct cut_at(Struct whole, std::size_t size) {
    whole.struct_size = static_cast<std::uint32_t>(size);
    std::memset(reinterpret_cast<char*>(&whole) + size, 0xA5, sizeof whole - size);
    return whole;
}

TEST(Compatibility, APluginWithShorterStructsLoadsAndPlays) {
    gp_plugin old = cut_at(current(), offsetof(gp_plugin, extension));
    old.describe = [](const gp_description_sink* out, const gp_sink* /*why*/) -> gp_result {
        auto info = detail::sized<gp_info>();
        info.id = "old";
        info = cut_at(info, offsetof(gp_info, tagline));
        out->info(out->self, &info);
        return GP_OK;
    };
    old.draw = [](const gp_view* /*view*/, const gp_canvas* canvas, const gp_sink* /*why*/) -> gp_result {
        auto shape = detail::sized<gp_shape>();
        shape.box = {0, 0, 1, 1};
        shape = cut_at(shape, offsetof(gp_shape, radius));
        canvas->add(canvas->self, &shape);
        return GP_OK;
    };
    const TextPuzzle loaded{std::make_shared<const core::Puzzle>(&old)};
    EXPECT_EQ(loaded->info().name, "old");
    EXPECT_EQ(loaded->info().count.many, "moves");
    EXPECT_TRUE(loaded->abilities().names().empty());
    EXPECT_TRUE(loaded.wins("BD/AC", "r1c1"));
    const core::Scene scene = loaded.scene({.state = loaded->parse("BD/AC"), .options = loaded.options("")});
    ASSERT_EQ(scene.size(), 1U);
    EXPECT_EQ(scene.front().radius, 0);
}

TEST(Compatibility, AnOlderSolverTableStillSolves) {
    gp_plugin old = current();
    old.extension = [](const char* name) -> const void* {
        static const gp_solve table = cut_at(*static_cast<const gp_solve*>(current().extension(GP_EXT_SOLVE)),
                                             offsetof(gp_solve, prepare));
        return std::string_view{name} == GP_EXT_SOLVE ? &table : nullptr;
    };
    EXPECT_EQ(TextPuzzle{std::make_shared<const core::Puzzle>(&old)}.solve("BD/AC").moves, "r1c1");
}

TEST(Compatibility, APluginWithLongerStructsAndUnknownExtensionsAndShapesLoads) {
    struct {
        gp_plugin known;
        std::array<void*, 4> added;
    } newer{current(), {}};
    newer.known.struct_size = sizeof newer;
    newer.known.extension = [](const char* name) -> const void* {
        static const std::uint64_t unknown = 0;
        return std::string_view{name} == "telepathy/1" || std::string_view{name} == "solve/2"
                   ? &unknown
                   : current().extension(name);
    };
    newer.known.draw = [](const gp_view* view, const gp_canvas* canvas, const gp_sink* why) {
        auto shape = detail::sized<gp_shape>();
        shape.kind = 1000;
        shape.box = {0, 0, 1, 1};
        canvas->add(canvas->self, &shape);
        return current().draw(view, canvas, why);
    };
    const TextPuzzle loaded{std::make_shared<const core::Puzzle>(&newer.known)};
    EXPECT_EQ(loaded.solve("BD/AC").moves, "r1c1");
    EXPECT_EQ(loaded.scene({.state = loaded->parse("BD/AC"), .options = loaded.options("")}).size(), 8U);
}

} // namespace
} // namespace gridplay::test
