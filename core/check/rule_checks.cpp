#include "core/check/trial.hpp"
#include "core/scene/scene.hpp"

#include <gridplay/error.hpp>

namespace gridplay::core {

namespace {

/// Whether the plugin called it the user's mistake. Any other failure goes on up.
bool is_refused(const std::function<void()>& work) {
    try {
        work();
        return false;
    } catch (const Error&) {
        return true;
    }
}

void description(Trial& trial) {
    const Info& info = trial.puzzle.info();
    require(!info.rules.empty(), "the rules are empty, so Help has nothing to show");
    require(!info.sample.empty(), "there is no sample board for the picker");
    trial.start_from(info.sample);
    for (const Level& level : trial.puzzle.levels()) {
        require(level.error.empty(),
                concat("the level ", quote(level.title), " has an error: ", level.error));
        trial.start_from(level.board);
        require(trial.text() == level.board,
                concat("the level ", quote(level.title), " is not in canonical form"));
    }
}

void presets(Trial& trial) {
    const Size largest = trial.puzzle.info().sizes.max_in_window;
    for (const Preset& preset : trial.puzzle.info().presets) {
        trial.choose(preset.size, preset.options, 1);
        const Size size = trial.puzzle.standing(trial.deal()).size;
        require(largest.empty() || size.fits_in(largest),
                concat("the preset ", quote(preset.label), " is too large for the window"));
    }
}

void same_seed(Trial& trial) {
    trial.for_each_deal([&] {
        const std::string first = trial.puzzle.format(trial.deal());
        require(trial.puzzle.format(trial.deal()) == first,
                "two deals differ; use only the size, the options and the Rng");
    });
}

void unsolved_deals(Trial& trial) {
    trial.for_each_deal([&] {
        require(trial.puzzle.standing(trial.deal()).status.phase == Phase::playing,
                "the deal is already won, lost or stuck");
    });
}

void round_trips(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    trial.for_each_position([&] {
        const std::string text = trial.text();
        require(!text.empty() && text.find_first_of("\r\n") == std::string::npos,
                "a board's text must be one line");
        const State read = puzzle.parse(text);
        require(puzzle.format(read) == text,
                concat(quote(text), " reads back as ", quote(puzzle.format(read))));
        require(puzzle.standing(read).status.phase == puzzle.standing(trial.board).status.phase,
                concat(quote(text), " reads back with another status"));

        const std::string step = trial.random_step();
        std::string canonical;
        const State next =
            puzzle
                .apply(trial.board, step,
                       [&](std::string_view move, std::int64_t) { puzzle.append_move(canonical, move); })
                .state;
        require(puzzle.format(puzzle.apply(read, canonical).state) == puzzle.format(next),
                concat(quote(canonical), " plays differently once the board and the move are read back"));
    });
}

void junk(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    const std::vector<std::string> nonsense{"?!", "this is not a board, or a move!", "\x01\x02\x7F",
                                            "\xE2\x98\x83\xFF", "(" + std::string(70'000, '9') + '~'};
    require(is_refused([&] { trial.start_from(""); }), "an empty text was taken as a board");
    for (const std::string& text : nonsense)
        require(is_refused([&] { trial.start_from(text); }), concat(quote(text), " was taken as a board"));
    trial.for_each_deal([&] {
        const State dealt = trial.deal();
        for (const std::string& text : nonsense)
            require(is_refused([&] { puzzle.apply(dealt, text); }),
                    concat(quote(text), " was taken as a move"));

        // A board with one slip may happen to be another board, but must never be half of one.
        const std::string text = puzzle.format(dealt);
        trial.board = dealt;
        const std::string step = trial.random_step();
        for (int slip = 0; slip < 30; ++slip) {
            const auto damaged = [&](std::string whole) {
                const auto place = static_cast<std::size_t>(trial.rng.below(static_cast<int>(whole.size())));
                return whole.replace(place, static_cast<std::size_t>(trial.rng.below(3)),
                                     trial.rng.pick(std::array{"", "0", "9", "99", "/", " ", "-1", "x"}));
            };
            if (is_refused([&] { trial.start_from(damaged(text)); })) continue;
            require(puzzle.format(puzzle.parse(trial.text())) == trial.text(),
                    "a damaged board was taken, and doesn't read back the same");
            is_refused([&] { trial.play(damaged(step)); });
        }
    });
}

void pure_apply(Trial& trial) {
    trial.for_each_position([&] {
        const std::string before = trial.text();
        const std::string step = trial.random_step();
        trial.puzzle.apply(trial.board, step);
        is_refused([&] { trial.puzzle.apply(trial.board, step + " ?!"); });
        require(trial.text() == before,
                concat("playing ", quote(step), " changed the board that it was given"));
    });
}

void legal_input(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    trial.for_each_deal([&] {
        trial.board = trial.deal();
        for (const std::string& move : puzzle.abilities().lists_moves() ? puzzle.legal_moves(trial.board)
                                                                        : std::vector<std::string>{}) {
            require(!is_refused([&] { puzzle.apply(trial.board, move); }),
                    concat(quote(move), " is listed as legal, but is refused"));
        }
        for (int event = 0; event < 300; ++event) {
            const Phase phase = puzzle.standing(trial.board).status.phase;
            if (phase == Phase::won || phase == Phase::lost) break;
            const Reaction reaction =
                puzzle.input(trial.board, trial.ui, trial.random_event(), trial.options);
            if (reaction.kind != GP_MOVED) continue;
            require(!is_refused([&] { trial.play(reaction.text); }),
                    concat("input gave the illegal move ", quote(reaction.text), "; it should refuse"));
        }
        for (int event = 0; event < 100 && puzzle.abilities().edits(); ++event) {
            if (const State edited = puzzle.edit(trial.board, trial.ui, trial.random_event(), trial.options))
                trial.start_from(puzzle.format(edited));
        }
    });
}

Scene scene_of(const Puzzle& puzzle, const BoardView& view) {
    Scene scene;
    require(record_board(scene, Theme::dark(), {100}, puzzle, view).malformed == 0,
            "a shape has a number that is not finite, or is far too large");
    require(!scene.empty(), "nothing was drawn");
    return scene;
}

void finite_scenes(Trial& trial) {
    trial.for_each_position([&] {
        const std::string step = trial.random_step();
        const State next = trial.puzzle.apply(trial.board, step).state;
        for (const Mode mode : {Mode::play, Mode::thumbnail})
            scene_of(trial.puzzle, {.state = trial.board, .options = trial.options, .mode = mode});
        scene_of(trial.puzzle, {.state = trial.board,
                                .options = trial.options,
                                .ui = trial.ui,
                                .mode = Mode::play,
                                .hint_moves = step,
                                .solution = step});
        for (const float t : {0.0F, 0.5F}) {
            scene_of(trial.puzzle, {.state = next,
                                    .options = trial.options,
                                    .ui = trial.ui,
                                    .mode = Mode::play,
                                    .before = trial.board,
                                    .moves = step,
                                    .t = t,
                                    .win = t});
        }
    });
}

bool looks_the_same(const Shape& a, const Shape& b) {
    constexpr float pixels = 0.1F;
    const auto is_near = [](Point p, Point q) { return length_of(p - q) < pixels; };
    return a.kind == b.kind && a.color == b.color && a.text == b.text &&
           is_near(a.box.corner(), b.box.corner()) && is_near(a.box.center(), b.box.center()) &&
           std::equal(a.points.begin(), a.points.end(), b.points.begin(), b.points.end(), is_near);
}

void animation_ends(Trial& trial) {
    trial.for_each_position([&] {
        const std::string step = trial.random_step();
        const State next = trial.puzzle.apply(trial.board, step).state;
        const Scene still =
            scene_of(trial.puzzle, {.state = next, .options = trial.options, .mode = Mode::play});
        const Scene last = scene_of(trial.puzzle, {.state = next,
                                                   .options = trial.options,
                                                   .mode = Mode::play,
                                                   .before = trial.board,
                                                   .moves = step});
        // In any order, since a moving piece is often drawn last.
        require(std::is_permutation(still.begin(), still.end(), last.begin(), last.end(), looks_the_same),
                concat("after ", quote(step),
                       " the picture at t = 1 is not the picture at rest, so it would jump"));
    });
}

} // namespace

std::vector<Check> rule_checks() {
    return {{"the description is complete", description},
            {"every preset deals", presets},
            {"the same seed gives the same board", same_seed},
            {"deals are unsolved", unsolved_deals},
            {"text round trips", round_trips},
            {"junk is refused", junk},
            {"apply leaves its input alone", pure_apply},
            {"random input gives only legal moves", legal_input},
            {"scenes are finite", finite_scenes},
            {"an animation ends on the still picture", animation_ends}};
}

} // namespace gridplay::core
