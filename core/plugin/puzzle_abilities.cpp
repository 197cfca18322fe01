#include "core/plugin/puzzle_abi.hpp"

namespace gridplay::core {

namespace {

template <typename Function, typename... Arguments>
std::vector<Level> collect_levels(Call call, Function function, Arguments... arguments) {
    std::vector<Level> levels;
    const auto out = call.sink<gp_level_sink>([&](const gp_level* theirs) {
        const gp_level level = widened(theirs);
        levels.push_back({std::string{from_abi(level.title)}, std::string{from_abi(level.board)},
                          static_cast<int>(level.line), std::string{from_abi(level.error)}});
    });
    call.run(function, arguments..., out.get());
    return levels;
}

} // namespace

std::vector<std::string> Abilities::names() const {
    std::vector<std::string> present;
    const auto add = [&](bool has, const char* name) {
        if (has) present.emplace_back(name);
    };
    add(solves(), "solve");
    add(lists_solutions(), "all-solutions");
    add(solves() || has_own_hints(), "hint");
    add(lists_moves(), "legal-moves");
    add(has_goal(), "goal");
    add(edits(), "edit");
    add(has_levels(), "levels");
    add(reads_packs(), "packs");
    return present;
}

gp_context* Puzzle::context() const {
    const gp_solve& solver = abilities_.solve;
    if (solver.create_context == nullptr) return nullptr;
    std::call_once(context_made_, [&] {
        const InsidePlugin inside{crash_note_};
        context_ = {solver.create_context(), plugin_deleter(solver.destroy_context, crash_note_)};
    });
    if (!context_) throw PluginError(concat(info_.name, " failed: it couldn't set up its solver"));
    return context_.get();
}

void Puzzle::prepare(const SolverTask& task) const {
    if (abilities_.solve.prepare != nullptr)
        new_call().run(abilities_.solve.prepare, TaskAbi{*this, task}.get());
}

SolverReport Puzzle::solve(const SolverTask& task, std::optional<std::uint64_t> most,
                           const SolutionVisitor& visit) const {
    SolverReport report;
    Call call = new_call();
    const auto out =
        call.sink<gp_answer_sink>([&](gp_text moves) { visit(from_abi(moves)); },
                                  [&](std::uint32_t verdict, gp_text message) {
                                      report.verdict = verdict;
                                      report.message = from_abi(message);
                                  },
                                  [&](std::uint64_t nodes) { report.nodes += nodes; },
                                  [&](gp_text decimal) { report.solution_count = from_abi(decimal); });
    const TaskAbi abi{*this, task};
    try {
        if (most) {
            call.run(abilities_.all_solutions.list, abi.get(), *most, out.get());
        } else {
            call.run(abilities_.solve.solve, abi.get(), out.get());
        }
    } catch (const Stopped&) {
        report.verdict = GP_UNPROVEN;
    }
    return report;
}

HintText Puzzle::hint(const SolverTask& task) const {
    HintText hint;
    Call call = new_call();
    const auto out = call.sink<gp_hint_sink>([&](gp_text moves, gp_text sentence, gp_text marks) {
        hint = {std::string{from_abi(moves)}, std::string{from_abi(sentence)}, std::string{from_abi(marks)}};
    });
    call.run(abilities_.hint.hint, TaskAbi{*this, task}.get(), out.get());
    return hint;
}

std::string Puzzle::explain(const State& state, std::string_view move) const {
    if (abilities_.explain.explain == nullptr) return concat("play ", move);
    std::string words;
    Call call = new_call();
    call.run(abilities_.explain.explain, state.get(), to_abi(move), call.text_sink(words).get());
    return words;
}

std::vector<std::string> Puzzle::legal_moves(const State& state) const {
    std::vector<std::string> moves;
    Call call = new_call();
    const auto out = call.sink<gp_move_sink>(
        [&](gp_text move, std::uint32_t /*cost*/) { moves.emplace_back(from_abi(move)); });
    call.run(abilities_.legal_moves.list, state.get(), out.get());
    return moves;
}

State Puzzle::goal(const State& state) const {
    gp_made made = blank_made();
    new_call().run(abilities_.goal.goal, state.get(), &made);
    return adopt(made);
}

State Puzzle::edit(const State& state, const UiState& ui, const Event& event,
                   const OptionValues& options) const {
    const OptionValues::Abi values{options};
    const gp_event abi = to_abi(event, values);
    gp_made made = blank_made();
    new_call().run(abilities_.edit.input, state.get(), ui.get(), &abi, &made);
    return made.state != nullptr ? adopt(made) : nullptr;
}

std::vector<Button> Puzzle::buttons(const BoardView& view) const {
    std::vector<Button> buttons;
    if (abilities_.buttons.list == nullptr) return buttons;
    Call call = new_call();
    const auto out = call.sink<gp_button_sink>([&](const gp_button* theirs) {
        const gp_button button = widened(theirs);
        buttons.push_back({static_cast<int>(button.id), text_of(button.label),
                           (button.flags & GP_BUTTON_SELECTED) != 0,
                           (button.flags & GP_BUTTON_DISABLED) == 0});
    });
    call.run(abilities_.buttons.list, ViewAbi{*this, view}.get(), out.get());
    return buttons;
}

std::vector<Level> Puzzle::levels() const {
    return abilities_.has_levels() ? collect_levels(new_call(), abilities_.levels.built_in)
                                   : std::vector<Level>{};
}

std::vector<Level> Puzzle::read_pack(std::string_view text) const {
    return collect_levels(new_call(), abilities_.levels.read_pack, to_abi(text));
}

} // namespace gridplay::core
