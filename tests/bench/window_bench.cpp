#include "app/render/mesh.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/virtual_display.hpp"

#include <benchmark/benchmark.h>

// Last, because its macros have everyday names.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace gridplay::test {
namespace {

/// The whole screen, from the puzzle's state to triangles, in the middle of a move's animation.
void frame(benchmark::State& state, const char* puzzle, int side, Size pixels) {
    const Sandbox sandbox;
    Screen screen{{"-p", puzzle, "--size", concat(side), "--seed", "1"}, pixels};
    eventually([&] { return screen.shows("Par") && !screen.shows("Par …"); });
    for (const Key pressed : {Key::left, Key::right, Key::enter}) screen.press(pressed);
    screen.pass(0.03);
    render::Mesh mesh{screen.typeface};
    for ([[maybe_unused]] auto round : state) {
        screen.app().resize(pixels);
        mesh.build(screen.app().scene(), pixels);
    }
    state.counters["triangles"] = static_cast<double>(mesh.vertices().size()) / 3;
}
BENCHMARK_CAPTURE(frame, fifteen_32, "fifteen", 32, Size{1040, 720})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, fifteen_32_at_4k, "fifteen", 32, Size{3840, 2160})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, lights_32, "lights-out", 32, Size{1040, 720})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, lights_32_at_4k, "lights-out", 32, Size{3840, 2160})->Unit(benchmark::kMillisecond);

/// A minute of the window's loop with nothing happening.
void idle_minute(benchmark::State& state) {
    constexpr int turns = 10'000;
    const Sandbox sandbox;
    Screen screen{{"-p", "lights-out", "--level", "5"}};
    screen.comes_to_show("Par 5");
    for ([[maybe_unused]] auto round : state) {
        for (int turn = 0; turn < turns; ++turn)
            state.counters["frames"].value += screen.pass(60.0 / turns) ? 1 : 0;
    }
}
BENCHMARK(idle_minute)->Iterations(1)->Unit(benchmark::kMillisecond);

/// How many times the colour changes along one row of the screen, through both programs' boards.
int edges_on_screen(Display* display) {
    constexpr int width = 1280;
    int edges = 0;
    for (const int row : {130, 330}) {
        XImage* image = XGetImage(display, DefaultRootWindow(display), 0, row, width, 1, AllPlanes, ZPixmap);
        for (int x = 1; x < width; ++x) edges += XGetPixel(image, x, 0) != XGetPixel(image, x - 1, 0) ? 1 : 0;
        XDestroyImage(image);
    }
    return edges;
}

/// From starting the program until its tiles are on the screen.
void first_frame(benchmark::State& state, const std::vector<std::string>& command) {
    const Sandbox sandbox;
    const VirtualDisplay server;
    Display* display = XOpenDisplay(server.variable().substr(server.variable().find(':')).c_str());
    std::vector<std::string> words{server.variable(), "NO_AT_BRIDGE=1"};
    words.insert(words.end(), command.begin(), command.end());
    const auto time_one_start = [&] {
        constexpr int edges_of_a_board = 8;
        eventually([&] { return edges_on_screen(display) == 0; });
        const double start = core::steady_seconds();
        const Process running{words};
        if (!eventually([&] { return edges_on_screen(display) >= edges_of_a_board; }, 10))
            state.SkipWithError("no board appeared");
        return core::steady_seconds() - start;
    };
    // The first start fills the disk and shader caches.
    time_one_start();
    for ([[maybe_unused]] auto round : state) state.SetIterationTime(time_one_start());
    XCloseDisplay(display);
}
BENCHMARK_CAPTURE(first_frame, gridplay, {program, "-p", "fifteen"})
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(first_frame, sgt_fifteen, {"/usr/games/sgt-fifteen"})
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridplay::test
