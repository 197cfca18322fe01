// Beginning, playing and keeping a game. Hints, watching and editing are in session_help.cpp.

#include "app/ui/play/session.hpp"

#include "core/game/sources.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

std::optional<render::Sound> sound_for(Cue cue) {
    switch (cue) {
    case Cue::silent: return std::nullopt;
    case Cue::soft: return render::Sound::soft;
    case Cue::heavy: return render::Sound::heavy;
    case Cue::good: return render::Sound::good;
    case Cue::bad: return render::Sound::refused;
    default: return render::Sound::move;
    }
}

} // namespace

Session::Session(Host& host, Opening opening)
    : host_(host), puzzle_(std::move(opening.puzzle)), preferences_(host, puzzle_, opening.options),
      pack_(core::open_pack(*puzzle_, "")) {
    host.store.set("last-puzzle", puzzle_->info().id);
    std::optional<core::Game> resumed = host.store.game_in_progress(puzzle_);
    if (opening.game) {
        adopt(std::move(*opening.game));
        if (resumed && resumed->has_history() && !resumed->is_won() && resumed->id() != game_->id())
            replaced_game_ = std::move(resumed);
    } else if (resumed) {
        adopt(std::move(*resumed));
        if (game_->is_won()) next_game();
    } else if (puzzle_->info().levels_first && !pack_.levels.empty()) {
        open_level(pack_, 1);
    } else {
        next_game();
    }
    if (!opening.greeting.empty()) say(std::move(opening.greeting));
}

Session::~Session() {
    if (game_ && (unsaved_ || game_->clock_runs())) host_.store.keep_in_progress(game_->saved(host_.now));
}

void Session::adopt(core::Game game) {
    ui_ = puzzle_->new_ui();
    game_ = std::move(game);
    const core::Origin& origin = game_->origin();
    if (origin.is_deal()) preferences_.follow(origin);
    if (origin.source == core::Origin::Source::level && origin.pack != pack_.file) {
        try {
            pack_ = core::open_pack(*puzzle_, origin.pack);
        } catch (const Error&) {
            // The game holds its own board, so only "next level" is lost with the file.
            pack_ = core::open_pack(*puzzle_, "");
        }
    }
    dealing_ = {};
    paused_by_absence_ = false;
    advisor_.emplace(host_, *game_, options());
    leave_mode();
    verdict_on_win_.clear();
    unsaved_ = true;
}

void Session::begin(core::Game game) {
    if (game_) game_->pause(host_.now);
    // A second slip must not push out the game that the first one did.
    if (game_ && game_->has_history()) replaced_game_ = std::move(game_);
    const bool was_unfinished = replaced_game_ && !replaced_game_->is_won();
    adopt(std::move(game));
    if (was_unfinished) say("Undo brings back the game that you left.");
}

void Session::deal(Size size, const core::OptionValues& options) {
    say("");
    dealing_ = host_.workers.start(puzzle_->budget(), [puzzle = puzzle_, size, options](core::Job& job) {
        return core::game_from_deal(puzzle, size, options, std::nullopt, job);
    });
    // Most deals are instant, and then the very next key should find the new board.
    if (dealing_.ready(std::chrono::milliseconds{25})) take_deal();
}

void Session::take_deal() {
    try {
        begin(dealing_.take());
    } catch (const std::exception& error) {
        say(core::as_sentence(error.what()), true);
    }
}

bool Session::has_next_level() const {
    if (!game_ || game_->origin().source != core::Origin::Source::level || game_->origin().pack != pack_.file)
        return false;
    const auto after =
        pack_.levels.begin() + std::min<std::ptrdiff_t>(game_->origin().level, std::ssize(pack_.levels));
    return std::any_of(after, pack_.levels.end(), [](const Level& level) { return level.error.empty(); });
}

void Session::next_game() {
    if (!has_next_level()) return deal(preferences_.size(), options());
    int number = game_->origin().level + 1;
    while (!pack_.levels[static_cast<std::size_t>(number - 1)].error.empty()) ++number;
    open_level(pack_, number);
}

void Session::open_level(core::Pack pack, int number) {
    core::Game game = core::game_from_level(puzzle_, pack, number);
    if (game.origin().source == core::Origin::Source::level) {
        pack.file = game.origin().pack;
        pack_ = std::move(pack);
    }
    begin(std::move(game));
}

void Session::restart() {
    begin(game_->restarted());
}

const core::State& Session::shown_board() const {
    return editor_ ? editor_->board() : playback_ ? playback_->board() : game_->state();
}

core::BoardView Session::view() const {
    core::BoardView view{.state = shown_board(), .options = options(), .ui = ui_, .mode = Mode::play};
    if (editor_) {
        view.ui = editor_->ui();
        view.mode = Mode::edit;
    } else if (playback_) {
        const core::Plan& plan = playback_->plan();
        if (playback_->is_replay()) view.ui = nullptr;
        if (!playback_->is_replay()) view.solution = plan.moves(playback_->place(), plan.size());
        playback_->animation().apply_to(view, playback_->place() == plan.size(), host_.now);
    } else {
        if (hint_) view.hint_moves = hint_->moves;
        if (hint_) view.hint_marks = hint_->marks;
        animation_.apply_to(view, game_->is_won(), host_.now);
    }
    return view;
}

bool Session::is_animating() const {
    return (playback_ ? playback_->animation() : animation_).is_running(host_.now);
}

bool Session::handle(const Event& event) {
    if (editor_) {
        editor_->handle(event);
        return true;
    }
    if (!game_ || game_->is_over() ||
        (playback_ && (playback_->is_replay() || playback_->place() == playback_->plan().size())))
        return false;
    const core::Reaction reaction = puzzle_->input(shown_board(), ui_, event, options());
    if (reaction.kind == GP_REFUSED) refuse(reaction.text);
    if (reaction.kind != GP_MOVED) return reaction.kind != GP_IGNORED;
    try {
        if (playback_) {
            play_along(reaction.text);
        } else {
            play(reaction.text);
        }
    } catch (const Error& error) {
        // The move's place and notation mean nothing to someone who clicked.
        const std::string_view cause = error.what();
        const std::size_t after_place = cause.find(": ");
        refuse(after_place == std::string_view::npos ? cause : cause.substr(after_place + 2));
    }
    return true;
}

void Session::refuse(std::string_view reason) {
    host_.play(render::Sound::refused);
    if (!reason.empty()) say(core::as_sentence(reason));
}

void Session::play(std::string_view moves) {
    const bool was_finished = game_->is_finished();
    show(game_->play(moves, host_.now), was_finished);
}

void Session::play_pasted(std::string_view moves) {
    puzzle_->apply(game_->state(), moves);
    leave_mode();
    game_->note_help();
    play(moves);
}

void Session::undo() {
    if (game_->can_undo()) {
        cancel_gesture();
        return show(game_->undo(host_.now), true);
    }
    adopt(*std::exchange(replaced_game_, std::nullopt));
    say("Back to the game that you left.");
}

void Session::redo() {
    const bool was_finished = game_->is_finished();
    cancel_gesture();
    show(game_->redo(host_.now), was_finished);
}

void Session::cancel_gesture() {
    if (game_) puzzle_->input(game_->state(), ui_, {.kind = Event::Kind::cancel}, options());
}

void Session::show(core::Transition transition, bool was_finished) {
    const bool wins = game_->is_won();
    const std::optional<render::Sound> sound = wins               ? render::Sound::win
                                               : game_->is_over() ? render::Sound::refused
                                                                  : sound_for(transition.effect.cue);
    if (sound) host_.play(transition.backwards ? render::Sound::soft : *sound);
    animation_.start(std::move(transition), wins, host_.now, host_.settings.animation_factor());
    advisor_->forget_question();
    hint_.reset();
    say("");
    unsaved_ = true;
    if (wins && !was_finished) record_win();
}

void Session::record_win() {
    const core::Result result = core::result_of(*game_, std::time(nullptr));
    const core::Summary* before = host_.store.summary(result.puzzle, result.kind);
    const std::optional<core::Answer>& par = advisor_->par();
    if (const auto why = game_->why_unranked()) {
        verdict_on_win_ = concat("not ranked: ", *why);
    } else if (before != nullptr && before->best_time && result.seconds < *before->best_time) {
        verdict_on_win_ = "a new best time";
    } else if (par && par->optimal && par->length == result.length) {
        verdict_on_win_ = "the fewest possible";
    } else if (before != nullptr && before->fewest && result.length < *before->fewest) {
        verdict_on_win_ = "your fewest yet";
    }
    host_.store.finish(result, game_->saved(host_.now));
    unsaved_ = false;
}

void Session::set_attended(bool attended) {
    if (attended == std::exchange(attended_, attended) || !game_) return;
    if (attended) {
        if (is_playing() && std::exchange(paused_by_absence_, false)) game_->resume(host_.now);
        return;
    }
    paused_by_absence_ = game_->clock_runs();
    unsaved_ = unsaved_ || paused_by_absence_;
    game_->pause(host_.now);
}

void Session::autosave() {
    // Often enough that a crash loses under a second, and no oftener.
    const double interval = unsaved_ ? 0.25 : 0.8;
    if (!game_ || !(unsaved_ || game_->clock_runs()) || host_.now - saved_at_ < interval) return;
    host_.store.keep_in_progress(game_->saved(host_.now));
    saved_at_ = host_.now;
    unsaved_ = false;
}

bool Session::update() {
    bool changed = dealing_.ready();
    if (changed) take_deal();
    changed = preferences_.update() || changed;
    if (std::string complaint = preferences_.take_complaint(); !complaint.empty())
        say(std::move(complaint), true);
    if (advisor_ && advisor_->update()) {
        take_advice();
        changed = true;
    }
    changed = (playback_ && playback_->update()) || changed;
    changed = (editor_ && editor_->update()) || changed;
    autosave();
    const bool busy = progress().has_value();
    return std::exchange(was_busy_, busy) != busy || changed;
}

} // namespace gridplay::ui
