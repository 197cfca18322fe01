// The parts that every plugin has. The optional ones are in puzzle_abilities.cpp.

#include "core/plugin/description.hpp"
#include "core/plugin/puzzle_abi.hpp"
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

Abilities abilities_of(const gp_plugin& table) {
    Abilities abilities{};
    if (table.extension == nullptr) return abilities;
    const auto fetch = [&]<typename Table>(Table& ours, const char* name) {
        ours = widened(static_cast<const Table*>(table.extension(name)));
    };
    fetch(abilities.solve, GP_EXT_SOLVE);
    fetch(abilities.all_solutions, GP_EXT_ALL_SOLUTIONS);
    fetch(abilities.hint, GP_EXT_HINT);
    fetch(abilities.explain, GP_EXT_EXPLAIN);
    fetch(abilities.legal_moves, GP_EXT_LEGAL_MOVES);
    fetch(abilities.goal, GP_EXT_GOAL);
    fetch(abilities.edit, GP_EXT_EDIT);
    fetch(abilities.buttons, GP_EXT_BUTTONS);
    fetch(abilities.levels, GP_EXT_LEVELS);
    return abilities;
}

} // namespace

Puzzle::Puzzle(const gp_plugin* table, Path path)
    : table_(checked_table(table)), path_(std::move(path)), info_(read_description(table_)),
      abilities_(abilities_of(table_)), crash_note_(&CrashNote::about(info_.id, path_)) {}

Call Puzzle::new_call() const {
    return Call{info_.name, crash_note_};
}

std::optional<std::string> Puzzle::why_set_aside() const {
    const std::optional<std::string> crash = crash_note_->read();
    if (!crash) return std::nullopt;
    return concat(info_.name, ' ', *crash,
                  ", and is set aside until it is rebuilt or you open it: ", path_.string());
}

void Puzzle::forget_crash() const {
    crash_note_->erase();
}

Budget Puzzle::budget() const {
    return {.cache_folder = cache_folder() / info_.id};
}

State Puzzle::adopt(const gp_made& made) const {
    if (made.state == nullptr)
        throw PluginError(concat(info_.name, " failed: it reported success but made no board"));
    return std::shared_ptr<gp_state>{made.state, plugin_deleter(table_.release, crash_note_)};
}

Dealt Puzzle::deal(Size size, std::uint64_t seed, const OptionValues& options, Job& job) const {
    require_deal_size(info_, size);
    const OptionValues::Abi values{options};
    const gp_deal deal{sizeof(gp_deal), to_abi(size), seed, values.get()};
    gp_made made = blank_made();
    new_call().run(table_.deal, &deal, &job.abi(), &made);
    return {adopt(made), (made.flags & GP_MADE_FIXED) != 0};
}

State Puzzle::parse(std::string_view text, Size flat_size) const {
    gp_made made = blank_made();
    new_call().run(table_.parse, to_abi(text), to_abi(flat_size), &made);
    return adopt(made);
}

std::string Puzzle::format(const State& state) const {
    std::string text;
    Call call = new_call();
    call.run(table_.format, state.get(), call.text_sink(text).get());
    return text;
}

Played Puzzle::apply(const State& state, std::string_view moves, const MoveVisitor& visit) const {
    Played played;
    std::int64_t count = 0;
    Call call = new_call();
    const auto out = call.sink<gp_move_sink>([&](gp_text move, std::uint32_t cost) {
        if (count == GP_MAX_MOVES)
            throw Error(concat("a sequence may have at most ", int{GP_MAX_MOVES}, " moves"));
        if (visit) visit(from_abi(move), cost);
        ++count;
        played.cost += cost;
    });
    gp_made made = blank_made();
    try {
        call.run(table_.apply, state.get(), to_abi(moves), out.get(), &made);
    } catch (const Error& error) {
        plugin_deleter(table_.release, crash_note_)(made.state);
        throw Error(concat("move ", count + 1, std::string_view{error.what()}.starts_with('\'') ? ", " : ": ",
                           error.what()));
    }
    played.state = adopt(made);
    played.effect = {made.animation_seconds > 0 ? made.animation_seconds : 0,
                     made.cue <= GP_CUE_BAD ? static_cast<Cue>(made.cue) : Cue::move};
    return played;
}

Standing Puzzle::standing(const State& state) const {
    Standing standing{};
    Call call = new_call();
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
    const InsidePlugin inside{crash_note_};
    gp_ui* ui = table_.create_ui();
    if (ui == nullptr) throw PluginError(concat(info_.name, " failed: it couldn't set up its controls"));
    return {ui, plugin_deleter(table_.destroy_ui, crash_note_)};
}

Reaction Puzzle::input(const State& state, const UiState& ui, const Event& event,
                       const OptionValues& options) const {
    const OptionValues::Abi values{options};
    const gp_event abi = to_abi(event, values);
    Reaction reaction;
    Call call = new_call();
    const auto out = call.sink<gp_response_sink>([&](std::uint32_t kind, gp_text text) {
        reaction = {kind, std::string{from_abi(text)}};
    });
    call.run(table_.input, state.get(), ui.get(), &abi, out.get());
    return reaction;
}

void Puzzle::draw(const BoardView& view, const gp_canvas& canvas) const {
    new_call().run(table_.draw, ViewAbi{*this, view}.get(), &canvas);
}

} // namespace gridplay::core
