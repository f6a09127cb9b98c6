#include "app/audio/SoundSynth.h"

#include "core/level/Random.h"

#include <cmath>
#include <numbers>

namespace beansnake {

namespace {

struct Note
{
    double startSeconds = 0;
    double seconds = 0;
    double fromHz = 0;
    double toHz = 0;
    double gain = 0;
    /// The share of noise beside the tone.
    double noise = 0;
};

std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Eat:
        return {{0, 0.05, 420, 700, 0.5}, {0.04, 0.11, 880, 880, 0.55}};
    case Sound::Portal:
        return {{0, 0.16, 900, 260, 0.35}, {0.1, 0.2, 300, 1300, 0.4}};
    case Sound::Win:
        return {{0, 0.2, 523, 523, 0.4},    {0.11, 0.2, 659, 659, 0.4},
                {0.22, 0.2, 784, 784, 0.4}, {0.33, 0.6, 1047, 1047, 0.38},
                {0.33, 0.6, 659, 659, 0.2}, {0.33, 0.6, 262, 262, 0.16}};
    case Sound::Key:
        return {{0, 0.09, 1568, 1568, 0.3}, {0.06, 0.22, 2093, 2093, 0.3}};
    case Sound::Door:
        return {{0.12, 0.04, 900, 500, 0.35, 0.7}, {0.17, 0.3, 190, 330, 0.3, 0.15}};
    case Sound::Plate:
        return {{0, 0.06, 320, 150, 0.5, 0.25}};
    case Sound::GateOpens:
        return {{0.03, 0.2, 620, 240, 0.26, 0.55}};
    case Sound::GateShuts:
        return {{0, 0.13, 240, 560, 0.22, 0.55}, {0.12, 0.09, 740, 700, 0.3, 0.3}};
    case Sound::Box:
        return {{0, 0.15, 115, 90, 0.55, 0.65}};
    case Sound::Burrow:
        return {{0.14, 0.2, 392, 392, 0.3}, {0.24, 0.2, 587, 587, 0.3}, {0.34, 0.4, 784, 784, 0.3}};
    case Sound::Bump:
        return {{0, 0.08, 190, 120, 0.4, 0.2}};
    case Sound::Gold:
        return {{0, 0.1, 1319, 1319, 0.3},
                {0.06, 0.1, 1661, 1661, 0.3},
                {0.12, 0.1, 1976, 1976, 0.3},
                {0.18, 0.35, 2637, 2637, 0.26}};
    case Sound::Sprout:
        return {{0.1, 0.16, 140, 420, 0.3, 0.35}};
    case Sound::Warp:
        return {
            {0, 0.1, 1500, 200, 0.28}, {0.09, 0.09, 250, 1760, 0.3}, {0.17, 0.2, 1760, 1976, 0.16}};
    case Sound::Flip:
        return {{0.08, 0.12, 260, 780, 0.34, 0.15}, {0.19, 0.18, 780, 260, 0.34, 0.15}};
    case Sound::Scurry:
        return {{0, 0.04, 1700, 2300, 0.13}, {0.05, 0.05, 1900, 2700, 0.13}};
    case Sound::Firefly:
        return {{0.1, 0.5, 1568, 1568, 0.12},
                {0.19, 0.5, 2349, 2349, 0.09},
                {0.3, 0.5, 1976, 1976, 0.07}};
    case Sound::Fanfare:
        return {{0.7, 0.16, 784, 784, 0.35}, {0.85, 0.16, 784, 784, 0.35},
                {1, 0.16, 880, 880, 0.35},   {1.15, 0.3, 988, 988, 0.35},
                {1.4, 0.9, 1319, 1319, 0.3}, {1.4, 0.9, 784, 784, 0.2},
                {1.4, 0.9, 523, 523, 0.2}};
    case Sound::Crash:
        return {{0, 0.16, 160, 60, 0.6, 0.6}, {0.08, 0.42, 240, 90, 0.42}};
    }
    return {};
}

void mixIn(std::vector<float> &samples, const Note &note, int sampleRate)
{
    constexpr double attackSeconds = 0.004;
    const auto first = static_cast<std::size_t>(note.startSeconds * sampleRate);
    const auto count = static_cast<std::size_t>(note.seconds * sampleRate);
    samples.resize(std::max(samples.size(), first + count));

    Random random(1);
    double phase = 0;
    double rumble = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double progress = static_cast<double>(index) / static_cast<double>(count);
        phase += 2 * std::numbers::pi * note.fromHz * std::pow(note.toHz / note.fromHz, progress)
                 / sampleRate;
        const double tone =
            0.8 * std::sin(phase) + 0.15 * std::sin(2 * phase) + 0.05 * std::sin(3 * phase);
        rumble += 0.2 * (random.below(2001) / 1000.0 - 1 - rumble);
        // It starts and ends at zero, or there would be a click.
        const double envelope = std::min(1.0, progress * note.seconds / attackSeconds)
                                * (1 - progress) * (1 - progress);
        samples[first + index] +=
            static_cast<float>(note.gain * envelope * std::lerp(tone, 2 * rumble, note.noise));
    }
}

} // namespace

std::vector<float> synthesise(Sound sound, int sampleRate, int semitonesUp)
{
    std::vector<float> samples;
    for (Note note : notesOf(sound)) {
        note.fromHz *= std::exp2(semitonesUp / 12.0);
        note.toHz *= std::exp2(semitonesUp / 12.0);
        mixIn(samples, note, sampleRate);
    }
    return samples;
}

} // namespace beansnake
