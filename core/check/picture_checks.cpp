#include "core/check/trial.hpp"
#include "core/scene/scene.hpp"
#include "core/solving/hint.hpp"

namespace gridplay::core {

namespace {

BoardView view_of(const Trial& trial, const State& board) {
    return {.state = board, .options = trial.options, .mode = Mode::play};
}

Scene scene_of(Trial& trial, const BoardView& view) {
    Scene scene;
    trial.require(record_board(scene, Theme::dark(), {100}, trial.puzzle, view).malformed == 0,
                  "a shape has a number that is not finite, or is far too large");
    trial.require(!scene.empty(), "nothing was drawn");
    return scene;
}

bool looks_the_same(const Shape& a, const Shape& b) {
    constexpr float pixels = 0.1F;
    const auto is_near = [](Point p, Point q) { return length_of(p - q) < pixels; };
    return a.kind == b.kind && a.color == b.color && a.text == b.text &&
           is_near(a.box.corner(), b.box.corner()) && is_near(a.box.center(), b.box.center()) &&
           std::equal(a.points.begin(), a.points.end(), b.points.begin(), b.points.end(), is_near);
}

/// In any order, since a moving piece is often drawn last.
bool look_the_same(const Scene& a, const Scene& b) {
    return std::is_permutation(a.begin(), a.end(), b.begin(), b.end(), looks_the_same);
}

void finite_scenes(Trial& trial) {
    trial.for_each_position([&] {
        BoardView view = view_of(trial, trial.board);
        scene_of(trial, view);
        scene_of(trial, {.state = trial.board, .options = trial.options});
        scene_of(trial, {.state = trial.board, .options = trial.options, .on_paper = true});
        const std::string step = trial.random_step();
        view.ui = trial.ui;
        view.hint_moves = view.solution = step;
        scene_of(trial, view);
        view.hint_moves = view.solution = "";
        view.before = std::exchange(view.state, trial.after(trial.board, step));
        view.moves = step;
        for (const float t : {0.0F, 0.5F}) {
            view.t = view.win = t;
            scene_of(trial, view);
        }
    });
}

void animation_ends(Trial& trial) {
    trial.for_each_step([&](const std::string& step) {
        BoardView view = view_of(trial, trial.after(trial.board, step));
        const Scene still = scene_of(trial, view);
        view.before = trial.board;
        view.moves = step;
        trial.require(look_the_same(still, scene_of(trial, view)),
                      concat("after ", quote(step),
                             " the picture at t = 1 is not the picture at rest, so it would jump"));
    });
}

void whole_text(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    trial.for_each_step([&](const std::string& step) {
        const State next = trial.after(trial.board, step);
        const Scene played = scene_of(trial, view_of(trial, next));
        if (look_the_same(played, scene_of(trial, view_of(trial, puzzle.parse(puzzle.format(next)))))) return;
        trial.require(
            puzzle.format(next) != trial.text() ||
                look_the_same(played, scene_of(trial, view_of(trial, trial.board))),
            concat(quote(step), " changes the picture but not the board's text, so a copy would lose it"));
        // It may be only for show, such as the way that a figure faces.
        trial.warning = concat(quote(puzzle.format(next)), " is drawn differently once it is read back");
    });
}

void drawn_hints(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    if (!puzzle.abilities().has_own_hints()) throw NotApplicable{"there are no hints of its own"};
    trial.for_each_position([&] {
        const Phase phase = puzzle.standing(trial.board).status.phase;
        if (phase == Phase::won || phase == Phase::lost) return;
        Job job{puzzle.budget()};
        const HintText hint = own_hint(puzzle, trial.board, trial.options, job);
        if (hint.is_empty()) return;
        BoardView view = view_of(trial, trial.board);
        view.hint_moves = hint.moves;
        view.hint_marks = hint.marks;
        scene_of(trial, view);
    });
}

} // namespace

std::vector<Check> picture_checks() {
    return {{"scenes are finite", finite_scenes},
            {"an animation ends on the still picture", animation_ends},
            {"text holds all that is drawn", whole_text},
            {"hints can be drawn", drawn_hints}};
}

} // namespace gridplay::core
