#include "app/audio/SoundPlayer.h"

#include "app/audio/AudioOutput.h"
#include "core/game/GameModel.h"

#include <QThread>

namespace beansnake {

namespace {

/// Any later, and a sound would seem to belong to something else.
constexpr int latestStartMs = 500;
constexpr int shutDownWaitMs = 500;

/// Beans eaten soon after each other, in game time.
struct BeanRun
{
    std::optional<qint64> lastMs;
    std::size_t length = 0;

    int nextNote(qint64 nowMs)
    {
        constexpr int longestGapMs = 2'000;
        constexpr std::array pentatonic{0, 2, 4, 7, 9, 12};
        length = lastMs && nowMs > *lastMs && nowMs - *lastMs <= longestGapMs ? length + 1 : 0;
        lastMs = nowMs;
        return pentatonic[std::min(length, pentatonic.size() - 1)];
    }
};

/// These are heard beside one another, and beside eating, a crash or a win.
constexpr auto soundsOfEvents = [] {
    using enum GameEvent::Kind;
    return std::to_array<std::pair<GameEvent::Kind, Sound>>({
        {PassedPortal, Sound::Portal},  {TookGold, Sound::Gold},      {WallGrew, Sound::Sprout},
        {TookKey, Sound::Key},          {TookPickup, Sound::Gold},    {Bit, Sound::Box},
        {HeldUp, Sound::Bump},          {CameBack, Sound::Sprout},    {Warned, Sound::GateOpens},
        {Closed, Sound::GateShuts},     {DoorOpened, Sound::Door},    {PlatePressed, Sound::Plate},
        {GateOpened, Sound::GateOpens}, {GateShut, Sound::GateShuts}, {PushedBox, Sound::Box},
        {BurrowOpened, Sound::Burrow},  {Warped, Sound::Warp},        {Flipped, Sound::Flip},
        {BeanFled, Sound::Scurry},      {Glowed, Sound::Firefly},
    });
}();

} // namespace

SoundPlayer::~SoundPlayer()
{
    shutDown();
}

void SoundPlayer::setVolume(int percent)
{
    // Squared, so that equal steps sound about equal.
    m_gain = static_cast<float>(percent * percent) / 10'000;
}

void SoundPlayer::play(Sound sound, int semitonesUp)
{
    if (m_gain <= 0)
        return;
    startThread();
    QMetaObject::invokeMethod(m_output, [output = m_output, sound, semitonesUp, gain = m_gain,
                                         deadline = QDeadlineTimer(latestStartMs)] {
        output->play(sound, semitonesUp, gain, deadline);
    });
    emit played(sound, semitonesUp);
}

void SoundPlayer::listenTo(const GameModel &model)
{
    connect(&model, &GameModel::bumped, this, [this] { play(Sound::Bump); });
    connect(&model, &GameModel::stepped, this,
            [this, &model, run = BeanRun()](const Step &step) mutable {
                startThread();
                const GameState state = model.game().state();
                if (state == GameState::Playing && model.isHurried())
                    return;
                for (const auto &[kind, sound] : soundsOfEvents) {
                    if (step.has(kind))
                        play(sound);
                }
                if (step.has(GameEvent::Kind::Crashed))
                    play(Sound::Crash);
                else if (state == GameState::Won)
                    play(Sound::Win);
                else if (step.has(GameEvent::Kind::Ate))
                    play(Sound::Eat, m_notesRise ? run.nextNote(model.game().timeMs()) : 0);
            });
}

bool SoundPlayer::shutDown()
{
    if (m_thread == nullptr)
        return true;
    QThread *thread = std::exchange(m_thread, nullptr);
    m_output = nullptr;
    thread->quit();
    if (!thread->wait(shutDownWaitMs))
        return false;
    delete thread;
    return true;
}

void SoundPlayer::startThread()
{
    if (m_thread != nullptr || m_gain <= 0)
        return;
    // No parent: destroying a thread that still runs would abort the program.
    m_thread = new QThread;
    m_thread->setObjectName("audio");
    m_output = new AudioOutput;
    m_output->moveToThread(m_thread);
    connect(m_thread, &QThread::started, m_output, &AudioOutput::warmUp);
    connect(m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread->start();
}

} // namespace beansnake
