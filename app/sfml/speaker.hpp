#pragma once

#include "app/render/sounds.hpp"

#include <future>
#include <memory>

namespace gridplay::sfml {

/// Plays the sounds, or stays quiet if there is no audio device.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// Opening a device can take a while, so it is done in the background.
    void warm_up();
    void play(render::Sound sound);

private:
    struct Voices;

    std::future<std::unique_ptr<Voices>> opening_;
    std::unique_ptr<Voices> voices_;
    bool started_ = false;
};

} // namespace gridplay::sfml
