#include "core/check/trial.hpp"
#include "core/text/wording.hpp"

#include <gridplay/text/error.hpp>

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

void members(Trial& trial) {
    if (trial.puzzle.abilities().members.list == nullptr) throw NotApplicable{"the plugin doesn't list them"};
    const Members listed = trial.puzzle.members();
    trial.note_examined();
    trial.remark = "found " + (listed.found.empty() ? "no optional member" : join(listed.found, ", "));
    std::vector<std::string> slips;
    slips.reserve(listed.ignored.size());
    for (const Members::Ignored& slip : listed.ignored) {
        slips.push_back(
            slip.name == slip.meant
                ? concat(quote(slip.name), " is ignored, as it is private, overloaded or of another type")
                : concat(quote(slip.name), " is ignored; did you mean ", quote(slip.meant), '?'));
    }
    if (!slips.empty()) trial.warning = concat(trial.remark, "; but ", join(slips, "; "));
}

void description(Trial& trial) {
    const Info& info = trial.puzzle.info();
    trial.require(!info.rules.empty(), "the rules are empty, so Help has nothing to show");
    trial.require(!info.sample.empty(), "there is no sample board for the picker");
    trial.start_from(info.sample);
    for (const Level& level : trial.puzzle.levels()) {
        trial.require(level.error.empty(),
                      concat("the level ", quote(level.title), " has an error: ", level.error));
        trial.start_from(level.board);
        trial.require(trial.text() == level.board,
                      concat("the level ", quote(level.title), " is not in canonical form"));
    }
}

void presets(Trial& trial) {
    constexpr double slow_deal_seconds = 0.05;
    const Size largest = trial.puzzle.info().sizes.max_in_window;
    for (const Preset& preset : trial.puzzle.info().presets) {
        trial.choose(preset.size, preset.options, 1);
        const double start = processor_seconds();
        const State dealt = trial.deal();
        if (processor_seconds() - start > slow_deal_seconds) trial.pass_on(dealt);
        const Size size = trial.puzzle.standing(dealt).size;
        trial.require(largest.empty() || size.fits_in(largest),
                      concat("the preset ", quote(preset.label), " is too large for the window"));
    }
}

/// Only a warning, as options needn't all go together.
void choices(Trial& trial) {
    constexpr double seconds_to_try = 5;
    const Info& info = trial.puzzle.info();
    for (const Option& option : info.options) {
        if (option.kind != Option::Kind::choice || !option.shapes_deal) continue;
        for (const Choice& choice : option.choices) {
            if (info.sizes.initial.area() < choice.fewest_cells) continue;
            const std::string assignment = concat(option.key, '=', choice.name);
            trial.choose(info.sizes.initial, assignment, 1);
            trial.note_examined();
            Job job{trial.puzzle.budget()};
            job.set_deadline(steady_seconds() + seconds_to_try);
            try {
                trial.deal(job);
            } catch (const Stopped&) {
                trial.warning = concat(assignment, " gave no deal in ", seconds_to_try, " s");
            } catch (const Error& error) {
                trial.warning = concat(assignment, " is offered, but: ", error.what());
            }
        }
    }
}

void same_seed(Trial& trial) {
    trial.for_each_deal([&] {
        const std::string first = trial.puzzle.format(trial.dealt_board());
        trial.require(trial.puzzle.format(trial.deal()) == first,
                      "two deals differ; use only the size, the options and the Rng");
    });
}

void unsolved_deals(Trial& trial) {
    trial.for_each_deal([&] {
        trial.require(trial.puzzle.standing(trial.dealt_board()).status.phase == Phase::playing,
                      "the deal is already won, lost or stuck");
    });
}

void round_trips(Trial& trial) {
    // A board that was read from text has already lost whatever its text lacks.
    trial.known_deals.clear();
    const Puzzle& puzzle = trial.puzzle;
    trial.for_each_position([&] {
        const std::string text = trial.text();
        trial.require(!text.empty() && text.find_first_of("\r\n") == std::string::npos,
                      "a board's text must be one line");
        const State read = puzzle.parse(text);
        trial.require(puzzle.format(read) == text,
                      concat(quote(text), " reads back as ", quote(puzzle.format(read))));
        trial.require(puzzle.standing(read).status.phase == puzzle.standing(trial.board).status.phase,
                      concat(quote(text), " reads back with another status"));

        const std::string step = trial.random_step();
        std::string canonical;
        const State next =
            puzzle
                .apply(trial.board, step,
                       [&](std::string_view move, std::int64_t) { puzzle.append_move(canonical, move); })
                .state;
        trial.require(
            puzzle.format(puzzle.apply(read, canonical).state) == puzzle.format(next),
            concat(quote(canonical), " plays differently once the board and the move are read back"));
    });
}

void junk(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    const std::vector<std::string> nonsense{"?!", "this is not a board, or a move!", "\x01\x02\x7F",
                                            "\xE2\x98\x83\xFF", "(" + std::string(70'000, '9') + '~'};
    trial.require(is_refused([&] { trial.start_from(""); }), "an empty text was taken as a board");
    for (const std::string& text : nonsense)
        trial.require(is_refused([&] { trial.start_from(text); }),
                      concat(quote(text), " was taken as a board"));
    trial.for_each_deal([&] {
        const State dealt = trial.dealt_board();
        for (const std::string& text : nonsense)
            trial.require(is_refused([&] { puzzle.apply(dealt, text); }),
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
            trial.require(puzzle.format(puzzle.parse(trial.text())) == trial.text(),
                          "a damaged board was taken, and doesn't read back the same");
            is_refused([&] { trial.play(damaged(step)); });
        }
    });
}

void pure_apply(Trial& trial) {
    trial.for_each_position([&] {
        const std::string before = trial.text();
        const std::string step = trial.random_step();
        if (step.empty()) return;
        trial.puzzle.apply(trial.board, step);
        is_refused([&] { trial.puzzle.apply(trial.board, step + " ?!"); });
        trial.require(trial.text() == before,
                      concat("playing ", quote(step), " changed the board that it was given"));
    });
}

void legal_input(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    trial.for_each_deal([&] {
        trial.board = trial.dealt_board();
        for (const std::string& move : puzzle.abilities().lists_moves() ? puzzle.legal_moves(trial.board)
                                                                        : std::vector<std::string>{}) {
            trial.require(!is_refused([&] { puzzle.apply(trial.board, move); }),
                          concat(quote(move), " is listed as legal, but is refused"));
        }
        for (int event = 0; event < 300; ++event) {
            const Phase phase = puzzle.standing(trial.board).status.phase;
            if (phase == Phase::won || phase == Phase::lost) break;
            const Reaction reaction =
                puzzle.input(trial.board, trial.ui, trial.random_event(), trial.options);
            if (reaction.kind != GP_MOVED) continue;
            trial.require(!is_refused([&] { trial.play(reaction.text); }),
                          concat("input gave the illegal move ", quote(reaction.text), "; it should refuse"));
        }
        for (int event = 0; event < 100 && puzzle.abilities().edits(); ++event) {
            if (const State edited = puzzle.edit(trial.board, trial.ui, trial.random_event(), trial.options))
                trial.start_from(puzzle.format(event % 2 == 0 ? edited : puzzle.finish_edit(edited)));
        }
    });
}

} // namespace

std::vector<Check> rule_checks() {
    return {{"the members are spelt right", members},
            {"the description is complete", description},
            {"every preset deals", presets},
            {"every choice deals", choices},
            {"the same seed gives the same board", same_seed},
            {"deals are unsolved", unsolved_deals},
            {"text round trips", round_trips},
            {"junk is refused", junk},
            {"apply leaves its input alone", pure_apply},
            {"random input gives only legal moves", legal_input}};
}

} // namespace gridplay::core
