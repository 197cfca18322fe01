#include "app/ui/app.hpp"

#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/screens/picker.hpp"
#include "app/ui/screens/play_screen.hpp"
#include "app/ui/warning_bar.hpp"
#include "core/game/sources.hpp"

namespace gridplay::ui {

namespace {

const std::string store_topic = "the store";

void withdraw_warnings(Host& host, const std::string& topic) {
    std::erase_if(host.warnings, [&](const Warning& warning) { return warning.topic == topic; });
}

void forgive(Host& host, const core::Puzzle& puzzle) {
    puzzle.forgive_faults();
    withdraw_warnings(host, puzzle.path());
}

void warn_of_faults(Host& host, const core::PuzzlePtr& puzzle) {
    const auto try_again = [&host, puzzle] {
        puzzle->forgive_faults();
        host.catalog.put(puzzle->without_faulty_parts());
        host.next_screen = Opening{host.catalog.find(puzzle->info().id)};
        withdraw_warnings(host, puzzle->path());
    };
    for (const core::PluginFault& fault : puzzle->faults())
        host.warnings.push_back({puzzle->words_for(fault), puzzle->path(), try_again});
}

bool is_event(const Input& input, Event::Kind kind) {
    return input.kind == Input::Kind::event && input.event.kind == kind;
}

} // namespace

App::App(Launch launch, Platform& platform, render::Typeface& typeface, const core::Path& data_folder,
         double now)
    : host_(std::move(launch.catalog), platform, data_folder), typeface_(&typeface), mute_(launch.mute),
      interrupted_puzzle_(launch.interruption.puzzle) {
    host_.now = now;
    host_.settings.sound = !mute_;
    for (const core::Catalog::Skipped& skipped : host_.catalog.skipped())
        host_.warnings.push_back({skipped.message(), skipped.file});
    for (const core::PuzzlePtr& puzzle : host_.catalog.faulty_puzzles()) warn_of_faults(host_, puzzle);
    if (!launch.interruption.game.empty()) core::store_interrupted_game(host_.store, launch.interruption);
    take_in_store();
    if (!launch.watched_folders.empty()) watcher_.emplace(std::move(launch.watched_folders));
    host_.next_screen = std::move(launch.opening);
    arrange_layers();
}

void App::resize(Size pixels, float density) {
    density_ = density;
    pixels_ = {std::max(pixels.width, 1), std::max(pixels.height, 1)};
    scene_outdated_ = controls_outdated_ = true;
}

std::string App::title() const {
    const std::string screen = layers_.front()->title();
    return screen.empty() ? "gridplay" : screen + " - gridplay";
}

bool App::is_loading() const {
    return (is_saving_to_quit_ && !has_quit()) || host_.store.is_busy() ||
           std::any_of(layers_.begin(), layers_.end(), [](const auto& layer) { return layer->is_loading(); });
}

bool App::is_about_to_change() const {
    return std::any_of(layers_.begin(), layers_.end(),
                       [](const auto& layer) { return layer->is_about_to_change(); });
}

/// Whatever a plugin throws, the window stays open and says so.
void App::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        controls_outdated_ = true;
        const auto is_same = [&](const Warning& warning) { return warning.text == error.what(); };
        if (std::any_of(host_.warnings.begin(), host_.warnings.end(), is_same)) return;
        host_.warnings.push_back({error.what()});
        scene_outdated_ = true;
    }
}

void App::open(Opening opening) {
    const bool is_first_screen = layers_.empty();
    controls_ = {};
    layers_.keep(0);
    // Another window may have played on meanwhile.
    if (!is_first_screen) host_.store.refresh();
    if (opening.puzzle && opening.puzzle->is_set_aside()) forgive(host_, *opening.puzzle);
    if (opening.puzzle) interrupted_puzzle_.clear();
    core::activity_page().screen.puzzle.set(opening.puzzle ? opening.puzzle->info().id : "");
    core::activity_page().screen.reproduction.set("");
    opened_ = {.puzzle = opening.puzzle, .options = opening.options};
    const std::string last_played = host_.store.setting("last-puzzle");
    if (opening.puzzle)
        guarded([&] { layers_.push_back(std::make_unique<PlayScreen>(host_, std::move(opening))); });
    if (layers_.empty()) layers_.push_back(std::make_unique<Picker>(host_, last_played));
}

void App::take_in(const core::PluginWatcher::Reload& reload) {
    withdraw_warnings(host_, reload.file);
    if (!reload.puzzle) {
        const std::string text =
            concat("the new build is not in use, as ", reload.fault, ": ", reload.file.string());
        return host_.warnings.push_back({text, reload.file});
    }
    const core::PuzzlePtr old = host_.catalog.find(reload.puzzle->info().id);
    if (old && old->path() != reload.file) return;
    host_.catalog.put(reload.puzzle);
    if (opened_.puzzle && opened_.puzzle != old) return;
    if (!opened_.puzzle && reload.puzzle->info().id != interrupted_puzzle_) return open({});

    // Closing the screen hands its game to the store.
    controls_ = {};
    layers_.keep(0);
    Opening opening{.puzzle = reload.puzzle, .options = opened_.options, .greeting = "Reloaded."};
    const core::StoredGame* current = host_.store.contents().current_game(reload.puzzle->info().id);
    if (current != nullptr && current->moves) {
        const core::SavedGame& saved = *current->moves;
        const std::optional<core::Game> game = core::game_as_far_as_it_replays(reload.puzzle, saved);
        opening.first = game ? core::Command{core::command::Begin{*game}} : core::command::NextGame{};
        const std::size_t kept = game ? game->saved(host_.now).position : 0;
        if (kept < saved.position)
            opening.greeting =
                concat("Reloaded. The new rules allow ", kept, " of ", saved.position, " steps.");
    }
    open(std::move(opening));
}

void App::arrange_layers() {
    const auto closed =
        std::find_if(layers_.begin(), layers_.end(), [](const auto& layer) { return layer->is_closed(); });
    const auto still_open = static_cast<std::size_t>(closed - layers_.begin());
    const bool layers_change = still_open < layers_.size() || host_.next_screen || !host_.new_dialogs.empty();
    const bool changes = layers_change || host_.refocus;
    if (layers_change) guarded([this] { controls_.forget_all(); });
    layers_.keep(still_open);
    if (host_.next_screen) open(*std::exchange(host_.next_screen, std::nullopt));
    controls_.set_layers(layers_.size());
    if (std::exchange(host_.refocus, false)) controls_.reset_screen_focus();
    for (std::unique_ptr<Layer>& dialog : std::exchange(host_.new_dialogs, {}))
        layers_.push_back(std::move(dialog));
    controls_.set_layers(layers_.size());
    const bool is_attended = window_focused_ && layers_.size() == 1 && !is_saving_to_quit_;
    guarded([&] { layers_.front()->set_attended(is_attended); });
    if (changes) scene_outdated_ = controls_outdated_ = true;
    if (watcher_) note_position();
}

void App::note_position() const {
    const core::Game* game = session() != nullptr ? session()->game() : nullptr;
    if (game == nullptr) return;
    core::activity_page().screen.reproduction.set(
        concat("  board: ", game->start_text(), "\n  moves: ", game->moves(), '\n'));
}

void App::regain_focus() {
    constexpr double seconds_for_a_write = 0.5;
    constexpr double seconds_from_focus_to_click = 0.2;
    const bool was_covered = layers_.size() == 1 && session() != nullptr && session()->must_cover_board();
    if (was_covered) waking_click_deadline_ = host_.now + seconds_from_focus_to_click;
    window_focused_ = true;
    scene_outdated_ = true;
    // The window that has just lost the focus may still be writing its last move.
    host_.store.refresh();
    second_refresh_time_ = host_.now + seconds_for_a_write;
}

/// The click that gives the window its focus must not be a move on a board that was covered.
bool App::is_waking_click(const Input& input) {
    if (is_event(input, Event::Kind::pointer_down)) in_waking_click_ = host_.now < waking_click_deadline_;
    if (input.kind != Input::Kind::event || !input.event.is_pointer()) return false;
    waking_click_deadline_ = 0;
    const bool is_part_of_it = in_waking_click_;
    if (input.event.held == 0) in_waking_click_ = false;
    return is_part_of_it;
}

void App::ask_to_quit() {
    const auto is_asking = [](const auto& layer) { return layer->asks_about_quitting(); };
    if (std::any_of(layers_.begin(), layers_.end(), is_asking)) return;
    is_saving_to_quit_ = true;
    // A screen that isn't attended hands its game to the store.
    arrange_layers();
}

void App::quit_if_saved() {
    if (host_.store.is_busy()) return;
    if (host_.store.work_at_risk().empty()) {
        host_.has_quit = true;
        return;
    }
    is_saving_to_quit_ = false;
    type_ahead_ = {};
    host_.show(unsaved_work_dialog(host_));
}

void App::handle(const Input& input, double now) {
    host_.now = now;
    type_ahead_.add(input);
    act_on_due_input();
}

void App::act_on_due_input() {
    while (!is_saving_to_quit_ && !has_quit()) {
        const std::optional<Input> input = type_ahead_.take(is_about_to_change(), host_.now);
        if (!input) return;
        act_on(*input);
    }
}

void App::act_on(const Input& input) {
    if (input.shortcut == "Ctrl+Q") return ask_to_quit();
    if (controls_outdated_) build();
    if (input.kind == Input::Kind::focus_lost) {
        window_focused_ = false;
        scene_outdated_ = true;
    }
    // With no window manager, a click gives a window no focus.
    const bool wakes = !window_focused_ && is_event(input, Event::Kind::pointer_down);
    if (input.kind == Input::Kind::focus_gained || wakes) regain_focus();
    if (input.shortcut == "F11" && !input.repeats) return host_.platform.toggle_full_screen();
    if (is_waking_click(input)) return arrange_layers();

    const bool is_motion = is_event(input, Event::Kind::pointer_move);
    Input in_points = input;
    in_points.event.position = input.event.position * (1 / scale());
    guarded([&] {
        if (!controls_.dispatch(in_points)) return;
        scene_outdated_ = true;
        // Motion comes in floods, and moves no control.
        controls_outdated_ = controls_outdated_ || !is_motion;
    });
    arrange_layers();
}

bool App::take_in_store() {
    core::Store& store = host_.store;
    if (second_refresh_time_ && host_.now >= *second_refresh_time_) {
        second_refresh_time_.reset();
        store.refresh();
    }
    bool changed = store.update();
    // If the database was locked at the start, they come late.
    if (!has_stored_settings_ && store.readings() > 0) {
        has_stored_settings_ = true;
        Settings stored = Settings::load(store);
        stored.sound = stored.sound && !mute_;
        host_.use(stored);
        core::describe_migrated_games(host_);
    }
    for (std::string& warning : store.take_warnings()) {
        host_.warnings.push_back({std::move(warning)});
        changed = true;
    }
    const std::string trouble = store.trouble();
    const bool in_trouble = !trouble.empty();
    if (in_trouble == warned_of_store_) return changed;
    warned_of_store_ = in_trouble;
    withdraw_warnings(host_, store_topic);
    if (in_trouble)
        host_.warnings.push_back({"You can play on, but nothing is being saved to " + trouble, store_topic});
    return true;
}

bool App::update(double now) {
    host_.now = now;
    bool changed = now >= redraw_time_;
    if (const auto reload = watcher_ ? watcher_->poll(host_.workers, now) : std::nullopt) {
        take_in(*reload);
        changed = true;
    }
    changed = take_in_store() || changed;
    if (is_saving_to_quit_) quit_if_saved();
    // The covered board of a game that isn't attended shouldn't flash by.
    if (is_saving_to_quit_) return false;
    for (const std::unique_ptr<Layer>& layer : layers_)
        guarded([&] { changed = layer->update() || changed; });
    if (changed) scene_outdated_ = controls_outdated_ = true;
    arrange_layers();
    act_on_due_input();
    return scene_outdated_ || unseen_;
}

const core::Scene& App::scene() {
    if (scene_outdated_) build();
    unseen_ = false;
    return scene_;
}

void App::build() {
    scene_outdated_ = controls_outdated_ = false;
    unseen_ = true;
    constexpr int most_passes = 3;
    int passes = 0;
    do {
        draw_layers();
    } while (controls_.settle() && ++passes < most_passes);
}

void App::draw_layers() {
    scene_.clear();
    Frame frame{{scene_, controls_, *typeface_, theme(), pixels_, scale(), host_.now}};
    const WarningBar warning_bar{frame, host_.warnings};
    for (std::size_t depth = 0; depth < layers_.size(); ++depth) {
        controls_.begin_layer(depth);
        guarded([&] { layers_[depth]->draw(frame); });
        // It must not hide a dialog's buttons.
        if (depth == (warning_bar.covers_screen() ? 0 : layers_.size() - 1)) warning_bar.draw();
    }
    redraw_time_ = frame.redraw_time();
}

} // namespace gridplay::ui
