#include "app/sfml/speaker.hpp"

#include "core/system/files.hpp"

#include <AL/alc.h>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace gridplay::sfml {

namespace {

/// With no device, OpenAL and ALSA print pages of complaints, and offer no switch for it.
class SilencedErrors {
public:
    SilencedErrors() : saved_(dup(STDERR_FILENO)) {
        dup2(core::Descriptor{open("/dev/null", O_WRONLY)}.number(), STDERR_FILENO);
    }
    SilencedErrors(const SilencedErrors&) = delete;
    SilencedErrors& operator=(const SilencedErrors&) = delete;
    ~SilencedErrors() { dup2(saved_.number(), STDERR_FILENO); }

private:
    core::Descriptor saved_;
};

} // namespace

struct Speaker::Voices {
    std::array<sf::SoundBuffer, render::sound_count> buffers;
    /// Several, so that a quick move doesn't cut off the last one's sound.
    std::array<sf::Sound, 6> sources;
    std::size_t next = 0;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::warm_up() {
    if (std::exchange(started_, true)) return;
    opening_ = std::async(std::launch::async, []() -> std::unique_ptr<Voices> {
        const SilencedErrors silenced;
        auto voices = std::make_unique<Voices>();
        if (alcGetCurrentContext() == nullptr) return nullptr;
        for (std::size_t index = 0; index < voices->buffers.size(); ++index) {
            const std::vector<std::int16_t> samples = render::synthesize(static_cast<render::Sound>(index));
            voices->buffers[index].loadFromSamples(samples.data(), samples.size(), 1,
                                                   render::samples_per_second);
        }
        return voices;
    });
}

void Speaker::play(render::Sound sound) {
    warm_up();
    if (opening_.valid() && opening_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
        voices_ = opening_.get();
    if (!voices_) return;
    sf::Sound& source = voices_->sources[voices_->next++ % voices_->sources.size()];
    source.setBuffer(voices_->buffers[static_cast<std::size_t>(sound)]);
    source.play();
}

} // namespace gridplay::sfml
