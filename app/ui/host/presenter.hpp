#pragma once

#include "app/ui/host/host.hpp"
#include "app/ui/host/viewport.hpp"
#include "app/ui/host/words.hpp"

namespace gridplay::ui {

/// A session in the window: it passes on commands, and turns the notices that come back into words and
/// sounds.
class Presenter {
public:
    Presenter(Host& host, const Opening& opening);

    Host& host() const { return host_; }
    const core::Session& session() const { return session_; }
    const core::PuzzlePtr& puzzle() const { return session_.puzzle(); }
    core::Preferences& preferences() { return session_.preferences(); }
    core::Watching* watching() { return session_.watching(); }
    core::Debriefing* debriefing() { return session_.debriefing(); }
    Viewport& viewport() { return viewport_; }

    void perform(core::Command command);
    /// These two return whether anything changed.
    bool handle(const Event& event);
    bool update();
    void set_attended(bool attended) { session_.set_attended(attended); }

    const Message& message() const { return message_; }
    void say(Message message) { message_ = std::move(message); }
    const std::string& verdict_on_win() const { return verdict_on_win_; }
    /// This game has sent another to the shelf and is at its start, where a slip would leave the player.
    bool offers_way_back() const;
    /// The puzzle has been opened for the first time, and nothing has been played.
    bool offers_lessons() const { return offers_lessons_; }

private:
    void present_notices();
    void present(const core::Notice& notice);

    Host& host_;
    core::Session session_;
    Viewport viewport_;
    Message message_;
    std::string verdict_on_win_;
    bool shelved_a_game_ = false;
    bool was_waiting_ = false;
    bool offers_lessons_ = false;
};

} // namespace gridplay::ui
