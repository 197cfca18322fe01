#include "app/render/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridplay::render {

namespace {

struct Note {
    double start;
    double seconds;
    double hertz;
    double loudness;
};

std::vector<Note> notes_of(Sound sound) {
    switch (sound) {
    case Sound::move: return {{0, 0.07, 587.3, 0.22}};
    case Sound::soft: return {{0, 0.045, 784.0, 0.11}};
    case Sound::heavy: return {{0, 0.11, 246.9, 0.32}};
    case Sound::good: return {{0, 0.12, 659.3, 0.2}, {0.06, 0.2, 987.8, 0.2}};
    case Sound::refused: return {{0, 0.08, 185.0, 0.25}, {0.07, 0.12, 146.8, 0.25}};
    case Sound::win:
        return {
            {0, 0.4, 523.3, 0.2}, {0.1, 0.4, 659.3, 0.2}, {0.2, 0.5, 784.0, 0.2}, {0.3, 0.8, 1046.5, 0.2}};
    }
    return {};
}

/// A struck bar: a quick rise, a decay to silence, and an overtone that dies first.
double sample_of(Note note, double time) {
    constexpr double rise_seconds = 0.003;
    const double age = time - note.start;
    if (age < 0 || age > note.seconds) return 0;
    const double left = 1 - age / note.seconds;
    const double phase = 2 * std::numbers::pi * note.hertz * age;
    return note.loudness * std::min(1.0, age / rise_seconds) * std::pow(left, 3) *
           (std::sin(phase) + 0.3 * std::pow(left, 6) * std::sin(4 * phase));
}

} // namespace

std::vector<std::int16_t> synthesize(Sound sound) {
    const std::vector<Note> notes = notes_of(sound);
    std::vector<std::int16_t> samples(
        static_cast<std::size_t>((notes.back().start + notes.back().seconds) * samples_per_second));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        double level = 0;
        for (const Note note : notes)
            level += sample_of(note, static_cast<double>(index) / samples_per_second);
        samples[index] = static_cast<std::int16_t>(std::clamp(level, -1.0, 1.0) * INT16_MAX);
    }
    return samples;
}

} // namespace gridplay::render
