#include "app/sfml/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <alsa/asoundlib.h>

#include <array>
#include <cstdlib>
#include <list>
#include <utility>

namespace gridplay::sfml {

namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature
void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

bool load(sf::SoundBuffer& buffer, const std::vector<std::int16_t>& samples) {
#if SFML_VERSION_MAJOR >= 3
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, render::samples_per_second,
                                  {sf::SoundChannel::Mono});
#else
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, render::samples_per_second);
#endif
}

} // namespace

struct Speaker::Voices {
    std::array<sf::SoundBuffer, render::sound_count> buffers;
    /// Several, so that a quick move doesn't cut off the last one's sound. The oldest is first.
    std::list<sf::Sound> sources;
};

Speaker::Speaker() {
    // With no device, OpenAL and ALSA would print pages of complaints.
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    snd_lib_error_set_handler(ignore_complaint);
}

Speaker::~Speaker() = default;

void Speaker::warm_up() {
    if (std::exchange(started_, true)) return;
    opening_ = std::async(std::launch::async, []() -> std::unique_ptr<Voices> {
        constexpr int sources = 6;
        auto voices = std::make_unique<Voices>();
        for (std::size_t index = 0; index < voices->buffers.size(); ++index) {
            if (!load(voices->buffers[index], render::synthesize(static_cast<render::Sound>(index))))
                return nullptr;
        }
        for (int source = 0; source < sources; ++source)
            voices->sources.emplace_back(voices->buffers.front());
        return voices;
    });
}

void Speaker::play(render::Sound sound) {
    warm_up();
    if (opening_.valid() && opening_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
        voices_ = opening_.get();
    if (!voices_) return;
    std::list<sf::Sound>& sources = voices_->sources;
    sources.splice(sources.end(), sources, sources.begin());
    sources.back().setBuffer(voices_->buffers[static_cast<std::size_t>(sound)]);
    sources.back().play();
}

} // namespace gridplay::sfml
