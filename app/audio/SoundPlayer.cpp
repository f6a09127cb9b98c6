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

QList<Sound> soundsOfPieces(const Game &game, const Step &step)
{
    const Map &map = game.level().map;
    const SnakeStep &move = step.snakes.first();
    // Of the pieces that wait for a switch, those that there are.
    const auto moved = [&](TileKind kind, bool isActive) {
        return std::ranges::any_of(step.changed, [&](Cell cell) {
            return kindOf(map.at(cell)) == kind && (switchOf(map.at(cell)) & step.toggled) != 0
                   && game.isActive(cell) == isActive;
        });
    };
    QList<Sound> sounds;
    const auto add = [&sounds](bool isHeard, Sound sound) {
        if (isHeard)
            sounds.append(sound);
    };
    add(move.tookGold, Sound::Gold);
    add(step.newWall.has_value(), Sound::Sprout);
    add(move.tookKey, Sound::Key);
    add(moved(TileKind::Door, true), Sound::Door);
    add(moved(TileKind::Plate, true), Sound::Plate);
    add(moved(TileKind::Gate, true), Sound::GateOpens);
    const bool shutBehindTail = move.vacated && kindOf(map.at(move.vacated->cell)) == TileKind::Gate
                                && !game.isActive(move.vacated->cell);
    add(moved(TileKind::Gate, false) || shutBehindTail, Sound::GateShuts);
    add(move.boxTo.has_value(), Sound::Box);
    add(moved(TileKind::Burrow, true), Sound::Burrow);
    return sounds;
}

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
                const auto any = [&step](auto test) {
                    return std::ranges::any_of(step.snakes, test);
                };
                const GameState state = model.game().state();
                if (state == GameState::Playing && model.isHurried())
                    return;
                if (any([](const SnakeStep &move) { return move.moved() && move.passage.portal; }))
                    play(Sound::Portal);
                for (const Sound sound : soundsOfPieces(model.game(), step))
                    play(sound);
                if (any(&SnakeStep::crashed))
                    play(Sound::Crash);
                else if (state == GameState::Won)
                    play(Sound::Win);
                else if (any(&SnakeStep::ate))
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
