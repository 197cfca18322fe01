#include "core/plugin/puzzle.hpp"

#include "core/plugin/arguments.hpp"
#include "core/plugin/call.hpp"
#include "core/plugin/description.hpp"
#include "core/plugin/enrolment.hpp"
#include "core/system/folders.hpp"

namespace gridplay::core {

namespace {

gp_plugin checked_table(const gp_plugin* theirs) {
    if (theirs == nullptr) throw PluginError("its gridplay_plugin() returned nothing");
    const gp_plugin table = widened(theirs);
    if (table.abi_version != GP_ABI_VERSION) {
        throw PluginError(concat("it was built for ABI version ", table.abi_version,
                                 ", and this gridplay has version ", int{GP_ABI_VERSION}));
    }
    if (table.needs_revision > GP_ABI_REVISION) {
        throw PluginError(concat("it needs a newer gridplay: ABI revision ", table.needs_revision,
                                 ", where this has ", int{GP_ABI_REVISION}));
    }
    const auto require = [](auto function, std::string_view name) {
        if (function == nullptr) throw PluginError(concat("it lacks the function '", name, "'"));
    };
    require(table.describe, "describe");
    require(table.deal, "deal");
    require(table.parse, "parse");
    require(table.format, "format");
    require(table.apply, "apply");
    require(table.status, "status");
    require(table.release, "release");
    require(table.input, "input");
    require(table.draw, "draw");
    if (table.create_ui != nullptr) require(table.destroy_ui, "destroy_ui");
    return table;
}

gp_event event_abi(const Event& event, const OptionValues::Abi& options) {
    return {sizeof(gp_event), static_cast<std::uint32_t>(event.kind),
            event.code,       event.held,
            event.modifiers,  to_abi(event.position),
            options.get()};
}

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

void require_choices_offered(const OptionValues& options, Size size) {
    for (const OptionValues::Value& value : options.values()) {
        for (const Choice& choice : value.option.choices) {
            if (choice.name == value.text && size.area() < choice.fewest_cells)
                throw Error(concat(value.option.key, '=', choice.name, " needs at least ",
                                   choice.fewest_cells, " cells, and a ", size, " board has ", size.area()));
        }
    }
}

template <typename Function, typename... Arguments>
HintText collect_hint(Call call, Function function, Arguments... arguments) {
    HintText hint;
    const auto out = call.sink<gp_hint_sink>(
        [&](gp_text moves, gp_text sentence, gp_text marks) {
            hint.moves = from_abi(moves);
            hint.sentence = from_abi(sentence);
            hint.marks = from_abi(marks);
        },
        [&](gp_text word) { hint.difficulty = from_abi(word); },
        [&](gp_text name, double score) {
            hint.technique = from_abi(name);
            hint.score = score;
        },
        [&](gp_text sentence, gp_text marks) {
            hint.where = from_abi(sentence);
            hint.where_marks = from_abi(marks);
        });
    call.run(function, arguments..., out.get());
    return hint;
}

/// The ABI carries one message, which a plugin may begin with the move in quotes: "'U3': no tile is below".
MoveError move_error(std::int64_t index, std::string_view message) {
    constexpr std::string_view after_move = "': ";
    const std::size_t end = message.starts_with('\'') ? message.find(after_move, 1) : std::string_view::npos;
    if (end == std::string_view::npos) return {index, "", std::string{message}};
    return {index, std::string{message.substr(1, end - 1)},
            std::string{message.substr(end + after_move.size())}};
}

} // namespace

Puzzle::Puzzle(const gp_plugin* table, Path path)
    : table_(checked_table(table)), path_(std::move(path)), info_(read_description(table_)),
      abilities_(abilities_of(table_)),
      number_(enrol_plugin(info_.id, path_, reinterpret_cast<void*>(table_.draw))),
      fault_note_(info_.id, activity_page().plugins[number_].build.get()) {}

Call Puzzle::new_call(const char* function, std::string_view given) const {
    return Call{info_.name, {number_, function, given}};
}

Call Puzzle::new_call(const char* function, const Job& job) const {
    return Call{info_.name, {number_, function, "", job.number()}};
}

Budget Puzzle::budget() const {
    return {.cache_folder = cache_folder() / info_.id};
}

State Puzzle::adopt(const gp_made& made) const {
    if (made.state == nullptr)
        throw PluginError(concat(info_.name, " failed: it reported success but made no board"));
    return std::shared_ptr<gp_state>{made.state, plugin_deleter(table_.release, {number_, "Board"})};
}

Dealt Puzzle::deal(Size size, std::uint64_t seed, const OptionValues& options, Job& job,
                   const std::function<void(std::string_view)>& report) const {
    require_deal_size(info_, size);
    require_choices_offered(options, size);
    const OptionValues with_pictures = options.with_deal_pictures();
    const OptionValues::Abi values{with_pictures};
    Call call = new_call("shuffle", job);
    const auto report_sink = call.sink<gp_sink>([&report](gp_text more) { report(from_abi(more)); });
    const gp_deal deal{sizeof(gp_deal), to_abi(size), seed, values.get(),
                       report ? report_sink.get() : nullptr};
    gp_made made = blank_made();
    call.run(table_.deal, &deal, &job.abi(), &made);
    return {adopt(made), (made.flags & GP_MADE_FIXED) != 0};
}

State Puzzle::parse(std::string_view text) const {
    gp_made made = blank_made();
    new_call("read_board", text).run(table_.parse, to_abi(text), to_abi(Size{}), &made);
    return adopt(made);
}

State Puzzle::parse(std::string_view text, const BoardFlags& flags) const {
    gp_made made = blank_made();
    Call call = new_call("read_board", text);
    if (abilities_.typed.parse != nullptr) {
        call.run(abilities_.typed.parse, to_abi(text), to_abi(flags.flat_size),
                 GivenAbi{*this, flags.options}.get(), &made);
    } else {
        call.run(table_.parse, to_abi(text), to_abi(flags.flat_size), &made);
    }
    return adopt(made);
}

std::string Puzzle::rewrite_moves(decltype(gp_typed::read_moves) rewrite, const State& state,
                                  std::string moves, const OptionTexts& given) const {
    if (rewrite == nullptr) return moves;
    std::string rewritten;
    Call call = new_call(rewrite == abilities_.typed.read_moves ? "read_typed_moves" : "write_typed_moves");
    call.run(rewrite, state.get(), to_abi(moves), GivenAbi{*this, given}.get(),
             call.text_sink(rewritten).get());
    return rewritten;
}

std::string Puzzle::read_typed_moves(const State& state, std::string moves, const OptionTexts& given) const {
    return rewrite_moves(abilities_.typed.read_moves, state, std::move(moves), given);
}

std::string Puzzle::write_typed_moves(const State& state, std::string moves, const OptionTexts& given) const {
    // With no option there is no notation but the canonical one.
    return rewrite_moves(given.empty() ? nullptr : abilities_.typed.write_moves, state, std::move(moves),
                         given);
}

std::string Puzzle::format(const State& state) const {
    std::string text;
    Call call = new_call("write_board");
    call.run(table_.format, state.get(), call.text_sink(text).get());
    return text;
}

std::string Puzzle::write_for_people(const State& state) const {
    std::string text;
    if (abilities_.typed.write_for_people == nullptr) {
        text = format(state);
        std::replace(text.begin(), text.end(), '/', '\n');
        return text;
    }
    Call call = new_call("write_for_people");
    call.run(abilities_.typed.write_for_people, state.get(), call.text_sink(text).get());
    return text;
}

Played Puzzle::apply(const State& state, std::string_view moves, const MoveVisitor& visit) const {
    Played played;
    std::int64_t count = 0;
    Call call = new_call("move", moves);
    const auto out = call.sink<gp_move_sink>([&](gp_text move, std::uint32_t cost) {
        if (count == GP_MAX_MOVES)
            throw Error(concat("a sequence may have at most ", int{GP_MAX_MOVES}, " moves"));
        note_headway();
        if (visit) visit(from_abi(move), cost);
        ++count;
        played.cost += cost;
    });
    gp_made made = blank_made();
    try {
        call.run(table_.apply, state.get(), to_abi(moves), out.get(), &made);
    } catch (const Error& error) {
        plugin_deleter(table_.release, {number_, "Board"})(made.state);
        throw move_error(count, error.what());
    }
    played.state = adopt(made);
    played.effect = {made.animation_seconds > 0 ? made.animation_seconds : 0,
                     made.cue <= GP_CUE_BAD ? static_cast<Cue>(made.cue) : Cue::move};
    return played;
}

Standing Puzzle::standing(const State& state) const {
    Standing standing{};
    Call call = new_call("status");
    const auto out = call.sink<gp_status_sink>(
        [&](std::uint32_t phase, gp_text message) {
            standing.status.phase = phase <= GP_STUCK ? static_cast<Phase>(phase) : Phase::playing;
            standing.status.message = from_abi(message);
        },
        [&](gp_text label, std::int64_t value) {
            standing.status.counters.push_back({std::string{from_abi(label)}, value});
        },
        [&](gp_size cells, gp_rect bounds) {
            standing.size = from_abi(cells);
            standing.bounds = from_abi(bounds);
        });
    call.run(table_.status, state.get(), out.get());
    const Rect bounds = standing.bounds;
    if (!std::isfinite(bounds.right() + bounds.bottom()) || bounds.width <= 0 || bounds.height <= 0) {
        throw PluginError(concat(info_.name, " failed: its board has no area to draw in"));
    }
    return standing;
}

void Puzzle::append_move(std::string& moves, std::string_view move) const {
    if (!moves.empty() && !info_.unspaced_moves) moves += ' ';
    moves += move;
}

UiState Puzzle::new_ui() const {
    if (table_.create_ui == nullptr) return nullptr;
    const InsidePlugin inside{{number_, "Ui"}};
    gp_ui* ui = table_.create_ui();
    if (ui == nullptr) throw PluginError(concat(info_.name, " failed: it couldn't set up its controls"));
    return {ui, plugin_deleter(table_.destroy_ui, {number_, "Ui"})};
}

Reaction Puzzle::input(const State& state, const UiState& ui, const Event& event,
                       const OptionValues& options) const {
    const OptionValues::Abi values{options};
    const gp_event abi = event_abi(event, values);
    Reaction reaction;
    Call call = new_call("input");
    const auto out = call.sink<gp_response_sink>(
        [&](std::uint32_t kind, gp_text text) {
            reaction.kind = kind;
            reaction.text = from_abi(text);
        },
        [&](std::uint32_t flags) { reaction.step_flags = flags; });
    call.run(table_.input, state.get(), ui.get(), &abi, out.get());
    return reaction;
}

void Puzzle::draw(const BoardView& view, const gp_canvas& canvas) const {
    Call call = new_call("draw");
    const auto out = call.sink<gp_canvas>([&](const gp_shape* shape) { canvas.add(canvas.self, shape); });
    call.run(table_.draw, ViewAbi{*this, view}.get(), out.get());
}

gp_context* Puzzle::context() const {
    const gp_solve& solver = abilities_.solve;
    if (solver.create_context == nullptr) return nullptr;
    std::call_once(context_made_, [&] {
        const InsidePlugin inside{{number_, "Tables"}};
        context_ = {solver.create_context(), plugin_deleter(solver.destroy_context, {number_, "Tables"})};
    });
    if (!context_) throw PluginError(concat(info_.name, " failed: it couldn't set up its solver"));
    return context_.get();
}

void Puzzle::prepare(const SolverTask& task) const {
    if (abilities_.solve.prepare != nullptr)
        new_call("prepare", task.job).run(abilities_.solve.prepare, TaskAbi{*this, task}.get());
}

SolverReport Puzzle::solve(const SolverTask& task, std::optional<std::uint64_t> most,
                           const SolutionVisitor& visit) const {
    SolverReport report;
    Call call = new_call(most ? "all_solutions" : "solve", task.job);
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
    return collect_hint(new_call("hint", task.job), abilities_.hint.hint, TaskAbi{*this, task}.get());
}

HintText Puzzle::reason_for(const State& before, const SolverTask& task) const {
    if (abilities_.teach.reason_for == nullptr) return {};
    return collect_hint(new_call("reason_for", task.job), abilities_.teach.reason_for, before.get(),
                        TaskAbi{*this, task}.get());
}

HintText Puzzle::hint_from_solution(const State& state, std::string_view solution) const {
    return collect_hint(new_call("hint_from_solution", solution), abilities_.explain.hint_from_solution,
                        state.get(), to_abi(solution));
}

std::string Puzzle::explain(const State& state, std::string_view move) const {
    if (abilities_.explain.explain == nullptr) return concat("play ", move);
    std::string words;
    Call call = new_call("explain", move);
    call.run(abilities_.explain.explain, state.get(), to_abi(move), call.text_sink(words).get());
    return words;
}

std::vector<std::string> Puzzle::legal_moves(const State& state) const {
    std::vector<std::string> moves;
    Call call = new_call("legal_moves");
    const auto out = call.sink<gp_move_sink>(
        [&](gp_text move, std::uint32_t /*cost*/) { moves.emplace_back(from_abi(move)); });
    call.run(abilities_.legal_moves.list, state.get(), out.get());
    return moves;
}

State Puzzle::goal(const State& state) const {
    gp_made made = blank_made();
    new_call("goal").run(abilities_.goal.goal, state.get(), &made);
    return adopt(made);
}

State Puzzle::edit(const State& state, const UiState& ui, const Event& event,
                   const OptionValues& options) const {
    const OptionValues::Abi values{options};
    const gp_event abi = event_abi(event, values);
    gp_made made = blank_made();
    new_call("edit").run(abilities_.edit.input, state.get(), ui.get(), &abi, &made);
    return made.state != nullptr ? adopt(made) : nullptr;
}

State Puzzle::finish_edit(const State& draft) const {
    if (abilities_.edit.finish == nullptr) return draft;
    gp_made made = blank_made();
    new_call("finish_edit").run(abilities_.edit.finish, draft.get(), &made);
    return adopt(made);
}

std::vector<Button> Puzzle::buttons(const BoardView& view) const {
    std::vector<Button> buttons;
    if (abilities_.buttons.list == nullptr) return buttons;
    Call call = new_call("buttons");
    const auto out = call.sink<gp_button_sink>([&](const gp_button* theirs) {
        const gp_button button = widened(theirs);
        buttons.push_back({static_cast<int>(button.id), text_of(button.label),
                           (button.flags & GP_BUTTON_SELECTED) != 0, (button.flags & GP_BUTTON_DISABLED) == 0,
                           (button.flags & GP_BUTTON_STARTS_ROW) != 0});
    });
    call.run(abilities_.buttons.list, ViewAbi{*this, view}.get(), out.get());
    return buttons;
}

std::vector<Level> Puzzle::levels() const {
    return abilities_.has_levels() ? collect_levels(new_call("levels"), abilities_.levels.built_in)
                                   : std::vector<Level>{};
}

std::vector<Level> Puzzle::read_pack(std::string_view text) const {
    return collect_levels(new_call("read_pack"), abilities_.levels.read_pack, to_abi(text));
}

Members Puzzle::members() const {
    Members members;
    Call call = new_call("members");
    const auto out = call.sink<gp_member_sink>(
        [&](gp_text name) { members.found.emplace_back(from_abi(name)); },
        [&](gp_text name, gp_text meant) {
            members.ignored.push_back({std::string{from_abi(name)}, std::string{from_abi(meant)}});
        });
    call.run(abilities_.members.list, out.get());
    return members;
}

} // namespace gridplay::core
