#include "app/ui/host/presenter.hpp"

#include "core/overloaded.hpp"
#include "core/teaching/progress.hpp"

namespace gridplay::ui {

namespace {

using render::Sound;

std::optional<Sound> sound_of_move(const core::notice::Moved& moved) {
    if (moved.phase == Phase::won) return Sound::win;
    if (moved.phase == Phase::lost) return Sound::refused;
    if (moved.cue == Cue::silent) return std::nullopt;
    if (moved.backwards) return Sound::soft;
    switch (moved.cue) {
    case Cue::soft: return Sound::soft;
    case Cue::heavy: return Sound::heavy;
    case Cue::good: return Sound::good;
    case Cue::bad: return Sound::refused;
    default: return Sound::move;
    }
}

} // namespace

Presenter::Presenter(Host& host, const Opening& opening)
    : host_(host), session_(host, opening.puzzle, opening.options, opening.first) {
    host.store.set("last-puzzle", puzzle()->info().id);
    offers_lessons_ = core::take_offer_to_learn(host.store, puzzle()->info()) && !opening.shows_lessons;
    present_notices();
    if (!opening.greeting.empty()) say({opening.greeting});
}

void Presenter::perform(core::Command command) {
    say({});
    session_.perform(std::move(command));
    present_notices();
}

bool Presenter::handle(const Event& event) {
    const bool has_won = std::holds_alternative<core::Playing>(session_.mode()) && session_.game()->is_won();
    if (has_won && event.is(Key::space)) {
        perform(core::command::NextGame{});
        return true;
    }
    const bool was_watching = watching() != nullptr;
    const bool changed = session_.handle(event);
    present_notices();
    if (!changed && event.is(Key::backspace) && session_.allows(core::command::Undo{})) {
        perform(core::command::Undo{});
        return true;
    }
    // Whoever plays along with a solution keeps the focus on the board.
    if (was_watching && watching() != nullptr) host_.refocus = false;
    return changed;
}

bool Presenter::update() {
    const bool changed = session_.update();
    present_notices();
    const bool waiting = session_.waiting().has_value();
    const bool began_or_ended_waiting = waiting != was_waiting_;
    was_waiting_ = waiting;
    return changed || began_or_ended_waiting;
}

bool Presenter::offers_way_back() const {
    return shelved_a_game_ && !session_.game()->can_undo() && session_.allows(core::command::GoBack{});
}

void Presenter::present_notices() {
    for (const core::Notice& notice : session_.take_notices()) present(notice);
}

void Presenter::present(const core::Notice& notice) {
    using namespace core::notice;
    const Message words = message_for(notice);
    std::visit(core::Overloaded{
                   [&](const Began& began) {
                       say(words);
                       verdict_on_win_.clear();
                       // A second slip must not take away the offer that the first one made.
                       shelved_a_game_ =
                           began.how == Began::How::afresh && (began.shelved_another || shelved_a_game_);
                       host_.refocus = true;
                   },
                   [&](const ChangedMode&) {
                       say({});
                       offers_lessons_ = false;
                       host_.refocus = true;
                   },
                   [&](const Moved& moved) {
                       say({});
                       offers_lessons_ = false;
                       if (const std::optional<Sound> sound = sound_of_move(moved)) host_.play(*sound);
                   },
                   [&](const Edited&) {
                       say({});
                       host_.play(Sound::soft);
                   },
                   [&](const Refused&) {
                       if (!words.text.empty()) say(words);
                       host_.play(Sound::refused);
                   },
                   [&](const Won& won) {
                       verdict_on_win_ = verdict_for(won);
                       shelved_a_game_ = false;
                   },
                   [&](const LostRank&) {
                       // A game that hasn't begun is no loss, so it is worth only an aside.
                       const bool has_other_words = !message_.text.empty() || session_.hint() != nullptr;
                       if (!has_other_words && !session_.game()->has_history()) return;
                       say({std::string{trim(concat(message_.text, ' ', words.text))}});
                   },
                   [&](const Failed& failed) {
                       // Another game is about to take its place, and with it the line under the board.
                       if (failed.work == core::Work::resume) {
                           host_.warnings.push_back({words.text});
                       } else {
                           say(words);
                       }
                   },
                   [&](const GameOfOtherPuzzle& other) {
                       host_.next_screen = Opening{other.game.puzzle(), core::command::Begin{other.game}};
                   },
                   [&](const auto& /*only words*/) { say(words); }},
               notice);
}

} // namespace gridplay::ui
