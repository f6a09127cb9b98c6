#include "app/pages/play/ReplayBar.h"

#include "app/pages/kit/PageLook.h"
#include "app/session/ReplaySession.h"
#include "core/formats/LevelFile.h"
#include "core/io/FileNames.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QDir>
#include <QLabel>
#include <QLocale>
#include <QMouseEvent>
#include <QPushButton>
#include <QSlider>
#include <QStyle>

namespace beansnake {

namespace {

constexpr std::array paces{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 64.0};
constexpr int ownPace = 2;

/// A click goes straight to that place, where a plain slider would move by a page.
class SeekSlider final : public QSlider
{
public:
    SeekSlider()
        : QSlider(Qt::Horizontal)
    {
        setMinimumHeight(28);
    }

private:
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override
    {
        constexpr int handle = 20;
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle / 2,
                                                 width() - handle));
    }
};

} // namespace

ReplayBar::ReplayBar(ReplaySaver save)
    : m_save(std::move(save))
    , m_play(new PageButton("playing", PageButton::Kind::Icon))
    , m_position(named(new SeekSlider, "position"))
    , m_count(new QLabel)
    , m_pace(new PageButton("pace"))
    , m_paceIndex(ownPace)
{
    setObjectName("replayBar");
    // As the keys that step through it.
    setLayoutDirection(Qt::LeftToRight);
    auto *back = new PageButton("stepBack", PageButton::Kind::Icon, Symbol::Back);
    auto *forward = new PageButton("stepForward", PageButton::Kind::Icon, Symbol::Next);
    auto *copy = new PageButton("saveCopy");

    m_position->setFocusPolicy(Qt::TabFocus);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget *part :
         std::initializer_list<QWidget *>{back, m_play, forward, m_position, m_count, m_pace, copy})
        layout->addWidget(part, part == m_position ? 1 : 0);

    connect(back, &QPushButton::clicked, this, [this] { stepBy(-1); });
    connect(forward, &QPushButton::clicked, this, [this] { stepBy(1); });
    connect(m_play, &QPushButton::clicked, this, &ReplayBar::togglePlaying);
    connect(m_pace, &QPushButton::clicked, this,
            [this] { changePace(m_paceIndex + 1 < std::ssize(paces) ? 1 : -m_paceIndex); });
    connect(copy, &QPushButton::clicked, this, &ReplayBar::saveCopy);
    connect(m_position, &QSlider::valueChanged, this,
            [this](int steps) { m_session->seek(steps); });
    followUnit(*m_count, [this] { showState(); });
    (new Retranslator(this))->add([=, this] {
        back->setName(tr("One step back"));
        forward->setName(tr("One step on"));
        m_pace->setToolTip(tr("Playback speed"));
        m_position->setAccessibleName(tr("Position"));
        m_pace->setAccessibleName(m_pace->toolTip());
        copy->setText(tr("Save…"));
        showState();
    });
}

void ReplayBar::setSession(const std::shared_ptr<ReplaySession> &session)
{
    m_session = session;
    session->model().setPace(paces[m_paceIndex]);
    connect(&session->model(), &GameModel::stepped, this, &ReplayBar::showState);
    connect(&session->model(), &GameModel::phaseChanged, this, &ReplayBar::showState);
    connect(&session->advisor(), &Advisor::solutionChanged, this, &ReplayBar::showState);
    showState();
}

void ReplayBar::press(KeyAction action)
{
    constexpr int longStep = 20;
    constexpr std::array stepsByDirection{longStep, 1, -longStep, -1};
    const GameKey key = action.key;
    if (key == GameKey::Steer)
        stepBy(stepsByDirection[static_cast<int>(action.direction)]);
    else if (key == GameKey::PauseOrRetry || key == GameKey::Pause || key == GameKey::Enter)
        togglePlaying();
    else if (key == GameKey::Faster || key == GameKey::FastForward || key == GameKey::Slower)
        changePace(key == GameKey::Slower ? -1 : 1);
    else if (key == GameKey::StartingSpeed)
        changePace(0);
}

void ReplayBar::togglePlaying()
{
    GameModel &model = m_session->model();
    if (model.isTicking()) {
        model.pause();
        return;
    }
    if (model.game().steps() >= m_position->maximum())
        m_session->seek(0);
    model.start();
    model.resume();
}

void ReplayBar::stepBy(int steps)
{
    m_session->seek(m_session->game().steps() + steps);
}

void ReplayBar::changePace(int notches)
{
    m_paceIndex =
        notches == 0 ? ownPace : std::clamp<int>(m_paceIndex + notches, 0, paces.size() - 1);
    m_session->model().setPace(paces[m_paceIndex]);
    showState();
}

void ReplayBar::showState()
{
    if (m_session == nullptr)
        return;
    const QSignalBlocker quiet(m_position);
    const int steps = m_session->replay().steps();
    m_position->setMaximum(steps);
    m_position->setValue(m_session->game().steps());
    m_count->setText(QString("%L1 / %L2").arg(m_position->value()).arg(steps));
    m_count->setFixedWidth(
        m_count->fontMetrics().horizontalAdvance(QString("%L1 / %L1 ").arg(steps)));
    m_play->setSymbol(m_session->model().isTicking() ? Symbol::Pause : Symbol::Play);
    m_play->setName(m_session->model().isTicking() ? tr("Pause") : tr("Play", "a replay"));
    m_pace->setText(QLocale().toString(paces[m_paceIndex]) + "×");
}

void ReplayBar::saveCopy()
{
    m_session->model().pause();
    const QString path = askForSavePath(
        window(), tr("Save Replay"),
        QDir::home().filePath(safeFileName(m_session->replay().level.name) + replaySuffix),
        tr("Replays (*.replay.json)"), replaySuffix);
    if (const auto error = path.isEmpty() ? std::nullopt : m_save(path))
        showWarning(window(), tr("The replay could not be saved."), describe(*error));
}

} // namespace beansnake
