#include "app/ui/app.hpp"

#include "app/ui/picker.hpp"
#include "app/ui/play/play_screen.hpp"
#include "app/ui/warning_bar.hpp"
#include "core/game/sources.hpp"

namespace gridplay::ui {

App::App(Launch launch, Platform& platform, render::Typeface& typeface, const core::Path& data_folder,
         double now)
    : host_(std::move(launch.catalog), platform, data_folder), typeface_(&typeface) {
    host_.now = now;
    if (launch.mute) host_.settings.sound = false;
    for (const core::Catalog::Skipped& skipped : host_.catalog.skipped())
        host_.warnings.push_back(skipped.message());
    for (std::string& line : host_.catalog.set_aside()) host_.warnings.push_back(std::move(line));
    if (!launch.watched_folders.empty()) watcher_.emplace(std::move(launch.watched_folders));
    host_.next_screen = std::move(launch.opening);
    arrange_layers();
}

void App::resize(Size pixels) {
    pixels_ = {std::max(pixels.width, 1), std::max(pixels.height, 1)};
    scene_outdated_ = controls_outdated_ = true;
}

std::string App::title() const {
    const std::string screen = layers_.front()->title();
    return screen.empty() ? "gridplay" : screen + " - gridplay";
}

/// Whatever a plugin throws, the window stays open and says so.
void App::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        std::vector<std::string>& warnings = host_.warnings;
        if (std::find(warnings.begin(), warnings.end(), error.what()) != warnings.end()) return;
        warnings.emplace_back(error.what());
        scene_outdated_ = controls_outdated_ = true;
    }
}

void App::open(Opening opening) {
    const bool is_first_screen = layers_.empty();
    layers_.keep(0);
    // Another window may have played on meanwhile.
    if (!is_first_screen) host_.store.refresh();
    if (opening.puzzle) opening.puzzle->forget_crash();
    controls_ = {};
    opened_ = {.puzzle = opening.puzzle, .options = opening.options};
    const core::PuzzlePtr last_played = host_.catalog.find(host_.store.setting("last-puzzle"));
    if (opening.puzzle)
        guarded([&] { layers_.push_back(std::make_unique<PlayScreen>(host_, std::move(opening))); });
    if (layers_.empty()) layers_.push_back(std::make_unique<Picker>(host_, last_played));
}

void App::take_in(const core::PluginWatcher::Reload& reload) {
    std::erase_if(host_.warnings, [&](const std::string& warning) {
        return warning.find(reload.file.string()) != std::string::npos;
    });
    if (!reload.puzzle)
        return host_.warnings.push_back(
            concat("the new build is not in use, as ", reload.fault, ": ", reload.file.string()));
    const core::PuzzlePtr old = host_.catalog.find(reload.puzzle->info().id);
    if (old && old->path() != reload.file) return;
    host_.catalog.put(reload.puzzle);
    if (opened_.puzzle && opened_.puzzle != old) return;
    if (!opened_.puzzle) return open({});

    // Closing the screen hands its game to the store.
    layers_.keep(0);
    Opening opening{.puzzle = reload.puzzle, .options = opened_.options, .greeting = "Reloaded."};
    if (const std::optional<core::Game> game = host_.store.game_in_progress(old)) {
        const core::SavedGame saved = game->saved(host_.now);
        opening.game = core::game_as_far_as_it_replays(reload.puzzle, saved);
        const std::size_t kept = opening.game ? opening.game->saved(host_.now).position : 0;
        if (opening.game) host_.store.keep_in_progress(opening.game->saved(host_.now));
        if (kept < saved.position)
            opening.greeting =
                concat("Reloaded. The new rules allow ", kept, " of ", saved.position, " steps.");
    }
    open(std::move(opening));
}

void App::arrange_layers() {
    const auto closed =
        std::find_if(layers_.begin(), layers_.end(), [](const auto& layer) { return layer->is_closed(); });
    const bool changes =
        closed != layers_.end() || host_.next_screen || !host_.new_dialogs.empty() || host_.refocus;
    layers_.keep(static_cast<std::size_t>(closed - layers_.begin()));
    if (host_.next_screen) open(*std::exchange(host_.next_screen, std::nullopt));
    controls_.set_layers(layers_.size());
    if (layers_.size() == 1 && std::exchange(host_.refocus, false)) controls_.reset_focus();
    for (std::unique_ptr<Layer>& dialog : std::exchange(host_.new_dialogs, {}))
        layers_.push_back(std::move(dialog));
    controls_.set_layers(layers_.size());
    guarded([this] { layers_.front()->set_attended(window_focused_ && layers_.size() == 1); });
    if (changes) scene_outdated_ = controls_outdated_ = true;
}

void App::handle(const Input& input, double now) {
    host_.now = now;
    if (controls_outdated_) build();
    const bool is_motion = input.kind == Input::Kind::event && input.event.kind == Event::Kind::pointer_move;
    if (input.kind == Input::Kind::focus_lost || input.kind == Input::Kind::focus_gained) {
        window_focused_ = input.kind == Input::Kind::focus_gained;
        scene_outdated_ = true;
    }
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

bool App::update(double now) {
    host_.now = now;
    bool changed = now >= redraw_time_;
    if (const auto reload = watcher_ ? watcher_->poll(host_.workers, now) : std::nullopt) {
        take_in(*reload);
        changed = true;
    }
    for (const std::unique_ptr<Layer>& layer : layers_)
        guarded([&] { changed = layer->update() || changed; });
    for (std::string& warning : host_.store.take_warnings()) {
        host_.warnings.push_back(std::move(warning));
        changed = true;
    }
    if (changed) scene_outdated_ = controls_outdated_ = true;
    arrange_layers();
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
    }
    warning_bar.draw();
    redraw_time_ = frame.redraw_time();
}

} // namespace gridplay::ui
