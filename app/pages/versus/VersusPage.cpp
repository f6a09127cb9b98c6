#include "app/pages/versus/VersusPage.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageControls.h"
#include "app/pages/kit/PictureButton.h"
#include "app/pages/kit/Scenes.h"
#include "app/pages/versus/SeatCard.h"
#include "app/settings/Settings.h"
#include "core/art/VersusFigures.h"
#include "core/art/board/LevelPicture.h"
#include "core/check/LevelCheck.h"
#include "core/check/RuleText.h"
#include "core/game/Pace.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace beansnake {

namespace {

constexpr int longestMatch = 8;

QList<LevelChoice> arenasWith(const LevelChoice &offered)
{
    QList<LevelChoice> arenas;
    for (const LevelSource &source :
         std::ranges::find(builtinPacks(), "versus", &LevelPack::id)->levels)
        arenas.append(*loadChoice(source));
    if (offered.allowsVersus() && findErrors(offered.level).isEmpty()
        && std::ranges::count(arenas, offered.source, &LevelChoice::source) == 0)
        arenas.append(offered);
    return arenas;
}

QList<Player> withOwnTouch(QList<Player> players, const QString &name, SnakeColour colour)
{
    if (const auto first = std::ranges::find_if(players, &Player::isPerson);
        first != players.end()) {
        first->name = first->name.isEmpty() ? name : first->name;
        if (!first->look && lookOf(colour) != 0)
            first->look = lookOf(colour);
    }
    return players;
}

/// One fills the picture, and four share it.
QImage arenasPicture(const QList<Level> &levels, const Theme &theme, QSize size)
{
    const int across = levels.size() > 1 ? 2 : 1;
    const QSize part = (size + QSize(across - 1, across - 1)) / across;
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    for (int index = 0; index < levels.size(); ++index)
        painter.drawImage(index % across * part.width(), index / across * part.height(),
                          Thumbnails().of(levels[index], theme, part));
    return picture;
}

} // namespace

VersusPage::VersusPage(Settings &settings, const LevelChoice &offered, const QString &playerName)
    : Page(settings.appearance())
    , m_settings(settings)
    , m_setup(settings.versusSetup())
    , m_seating(withOwnTouch(m_setup.players, playerName, settings.preferences().snakeColour))
    , m_arenas(arenasWith(offered))
    , m_help(newPageLabel(TextRole::Note, "help"))
    , m_rounds(new PageButton("rounds"))
    , m_pickups(new PageButton("pickups"))
    , m_speedText(newLineLabel(TextRole::Origin))
    , m_speed(new PageSlider("speed", timedSpeedRange.min - 1, timedSpeedRange.max))
    , m_play(new PageButton("play", PageButton::Kind::Primary, Symbol::Play))
{
    const auto chosen = std::ranges::find(
        m_arenas, offered.allowsVersus() ? offered.source : m_setup.source, &LevelChoice::source);
    if (chosen != m_arenas.end())
        m_arena = static_cast<int>(chosen - m_arenas.begin());

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    QHBoxLayout *header = newHeader();
    m_help->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header->addWidget(m_help, 4);
    layout->addLayout(header);
    layout->addLayout(newModesAndArena(), 1);
    layout->addLayout(newSeats(), 1);
    layout->addLayout(newFooter());
    followUnit(*m_help, [this, layout] {
        layout->setContentsMargins(units(*this, 1.2), units(*this, 0.6), units(*this, 1.2),
                                   units(*this, 0.7));
    });
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::StrongFocus);
    for (QWidget *control : findChildren<QWidget *>()) {
        if (control->focusPolicy() != Qt::NoFocus)
            control->installEventFilter(this);
    }
    setFocusProxy(m_play);
    turnArena(0);
    (new Retranslator(this))->add([this] { showSetup(); });
    connect(&settings, &Settings::controlsChanged, this, &VersusPage::showSetup);
}

std::optional<LevelChoice> VersusPage::level() const
{
    return m_arena ? std::optional(m_arenas[*m_arena]) : std::nullopt;
}

Match VersusPage::match(std::uint64_t seed) const
{
    Match match{{}, m_seating.namedPlayers(), m_setup.rules, m_setup.rounds};
    match.rules.hasPickups = match.rules.hasPickups && rowOf(match.rules.mode).isParty;
    for (int index = 0; index < m_arenas.size(); ++index) {
        const LevelChoice &arena = m_arenas[index];
        if (m_arena ? index == m_arena
                    : arena.pack.id == "versus" && arena.level.goal == Goal::Classic)
            match.arenas.append(arena.arena(m_setup.speed));
    }
    Random(seed).shuffle(match.arenas);
    return match;
}

bool VersusPage::event(QEvent *event)
{
    if (event->type() != PadEvent::kind)
        return Page::event(event);
    event->setAccepted(takePad(*static_cast<PadEvent *>(event)));
    showSetup();
    return true;
}

bool VersusPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusOut && qobject_cast<QLineEdit *>(watched) != nullptr)
        QMetaObject::invokeMethod(this, &VersusPage::showSetup, Qt::QueuedConnection);
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &press = *static_cast<QKeyEvent *>(event);
    const bool isUpOrDown = press.key() == Qt::Key_Up || press.key() == Qt::Key_Down;
    if (qobject_cast<QLineEdit *>(watched) == nullptr)
        return takeKey(press);
    const bool endsTyping = isUpOrDown || press.key() == Qt::Key_Return
                            || press.key() == Qt::Key_Enter || press.key() == Qt::Key_Escape;
    if (endsTyping)
        m_play->setFocus();
    return endsTyping;
}

void VersusPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play();
    else
        Page::keyPressEvent(event);
}

bool VersusPage::takeKey(const QKeyEvent &event)
{
    const std::optional<KeyAction> action = m_settings.keys().lookUp(event, maxSnakes);
    // A pad's directions arrive as arrows too.
    if (!action || action->key != GameKey::Steer || !event.spontaneous())
        return false;
    const auto keys = static_cast<KeySet>(action->keySet);
    const std::optional<int> seat = m_seating.seatOf(keys);
    const bool movesFocus =
        event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down && keys == KeySet::Arrows;
    if (movesFocus && std::exchange(m_haveArrowsJoined, true))
        return false;
    if (event.isAutoRepeat())
        return true;
    m_seating.join(keys);
    if (seat && movesFocus)
        return false;
    if (seat && action->direction == Direction::Up)
        m_seating.nextName(*seat);
    else if (seat && action->direction == Direction::Down)
        m_seating.leave(*seat);
    else if (seat)
        m_seating.nextLook(*seat, offset(action->direction).x());
    showSetup();
    return true;
}

bool VersusPage::takePad(const PadEvent &event)
{
    const std::optional<int> seat = m_seating.seatOfPad(event.pad);
    const PadInput input = event.input;
    if (input == PadInput::B)
        return false;
    if (input == PadInput::Unplugged || (input == PadInput::X && seat)) {
        if (seat)
            m_seating.leave(*seat);
        if (input == PadInput::Unplugged)
            m_padsSeen.remove(event.pad);
    } else if (input == PadInput::X || !m_padsSeen.contains(event.pad)) {
        m_padsSeen.insert(event.pad);
        m_seating.joinWithPad(event.pad);
    } else if (input == PadInput::Start) {
        play();
    } else if (seat && input == PadInput::Y) {
        m_seating.nextName(*seat);
    } else if (seat && (input == PadInput::LeftShoulder || input == PadInput::RightShoulder)) {
        m_seating.nextLook(*seat, input == PadInput::LeftShoulder ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

QLayout *VersusPage::newModesAndArena()
{
    auto *row = new QHBoxLayout;
    m_modes.resize(modeTable.size());
    for (const Mode mode : {Mode::Feast, Mode::Showdown, Mode::Survival}) {
        auto *button = new PictureButton(rowOf(mode).keyword, std::bind_front(scenes::mode, mode));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, mode] {
            m_setup.rules.mode = mode;
            showSetup();
        });
        row->addWidget(button, 1);
        m_modes[static_cast<int>(mode)] = button;
    }
    m_arenaButton = new PictureButton("arena", {});
    connect(m_arenaButton, &QPushButton::clicked, this, [this] { turnArena(1); });
    auto *turners = new QVBoxLayout;
    turners->addStretch();
    for (const int step : {1, -1}) {
        auto *button =
            new PageButton(step > 0 ? "nextArena" : "previousArena", PageButton::Kind::Icon,
                           step > 0 ? Symbol::Next : Symbol::Back);
        connect(button, &QPushButton::clicked, this, [this, step] { turnArena(step); });
        turners->addWidget(button);
    }
    turners->addStretch();
    row->addSpacing(12);
    row->addWidget(m_arenaButton, 1);
    row->addLayout(turners);
    return row;
}

QLayout *VersusPage::newSeats()
{
    auto *row = new QHBoxLayout;
    for (int seat = 0; seat < maxSnakes; ++seat) {
        m_cards.append(new SeatCard(m_seating, seat, m_settings.keys()));
        connect(m_cards.last(), &SeatCard::edited, this, &VersusPage::showSetup);
        row->addWidget(m_cards.last(), 1);
    }
    return row;
}

QLayout *VersusPage::newFooter()
{
    connect(m_rounds, &QPushButton::clicked, this, [this] {
        m_setup.rounds = m_setup.rounds >= longestMatch ? 1 : 2 * m_setup.rounds;
        showSetup();
    });
    connect(m_pickups, &QPushButton::clicked, this, [this] {
        m_setup.rules.hasPickups = !m_setup.rules.hasPickups;
        showSetup();
    });
    m_speed->setValue(m_setup.speed.value_or(0));
    connect(m_speed, &QSlider::valueChanged, this, [this](int speed) {
        m_setup.speed = speed > 0 ? std::optional(speed) : std::nullopt;
        showSetup();
    });
    connect(m_play, &QPushButton::clicked, this, &VersusPage::play);
    auto *speed = new QVBoxLayout;
    speed->setSpacing(0);
    speed->addWidget(m_speedText);
    speed->addWidget(m_speed);
    auto *row = new QHBoxLayout;
    row->addWidget(m_rounds);
    row->addWidget(m_pickups);
    row->addSpacing(10);
    row->addLayout(speed, 1);
    row->addStretch(1);
    row->addWidget(m_play);
    return row;
}

void VersusPage::turnArena(int step)
{
    const int count = static_cast<int>(m_arenas.size());
    const int place = (m_arena.value_or(count) + step + count + 1) % (count + 1);
    m_arena = place < count ? std::optional(place) : std::nullopt;
    QList<Level> shown;
    for (const LevelChoice &arena : m_arenas.mid(m_arena.value_or(1), m_arena ? 1 : 4))
        shown.append(arena.level);
    m_seating.setRoom(static_cast<int>(shown.first().map.cellsWhere(isStart).size()));
    m_arenaButton->setPicture(std::bind_front(arenasPicture, shown));
    showSetup();
    emit changed();
}

void VersusPage::play()
{
    if (!m_play->isEnabled())
        return;
    m_setup.source = m_arena ? m_arenas[*m_arena].source : LevelSource();
    // Also those for whom this arena has no start.
    Seating everyone = m_seating;
    everyone.setRoom(maxSnakes);
    m_setup.players = everyone.players();
    m_settings.setVersusSetup(m_setup);
    emit playWanted();
}

void VersusPage::showSetup()
{
    const KeyMap &keys = m_settings.keys();
    for (const ModeRow &row : modeTable) {
        PictureButton *button = m_modes[static_cast<int>(row.mode)];
        button->setText(modeText(row.title));
        button->setNote(modeText(row.teaser));
        button->setToolTip(modeText(row.briefing));
        button->setChecked(row.mode == m_setup.rules.mode);
    }
    m_arenaButton->setText(m_arena ? m_arenas[*m_arena].title() : tr("All arenas"));
    m_arenaButton->setNote(m_arena ? tr("In every round") : tr("Another in each round"));
    findChild<PageButton *>("nextArena")->setName(tr("Next"));
    findChild<PageButton *>("previousArena")->setName(tr("Previous"));
    for (SeatCard *card : std::as_const(m_cards))
        card->showSeat();

    QStringList sets;
    for (int set = 0; set < maxSnakes; ++set)
        sets.append(keys.withPads(0, {}).setName(set));
    m_help->setText(
        keys.padInUse()
            ? tr("Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.")
                  .arg(keys.name(GameKey::Slower), keys.name(GameKey::Faster),
                       keys.name(GameKey::Hint), keys.name(GameKey::Restart))
            : tr("To join, press a gamepad’s button or one of your keys: %1.")
                  .arg(sets.join(" · ")));
    const bool isParty = rowOf(m_setup.rules.mode).isParty;
    m_rounds->setText(tr("%Ln round(s)", nullptr, m_setup.rounds));
    m_pickups->setText(isParty && m_setup.rules.hasPickups ? tr("Pickups: on")
                                                           : tr("Pickups: off"));
    m_pickups->setEnabled(isParty);
    m_speed->setAccessibleName(tr("Speed"));
    m_speedText->setText(
        tr("Speed: %1")
            .arg(m_setup.speed ? RuleText::speed(*m_setup.speed) : tr("As the level says")));
    m_play->setText(tr("Play"));
    m_play->setEnabled(playerCountRange.contains(m_seating.players().size()));
}

} // namespace beansnake
