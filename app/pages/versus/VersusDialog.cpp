#include "app/pages/versus/VersusDialog.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/versus/MatchText.h"
#include "app/pages/versus/SnakeSample.h"
#include "core/check/LevelCheck.h"
#include "core/check/RuleText.h"
#include "core/game/Pace.h"
#include "core/ui/Forms.h"
#include "core/ui/MapPreview.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace beansnake {

namespace {

constexpr int formWidth = 26;

QList<LevelChoice> arenasWith(const LevelChoice &offered)
{
    QList<LevelChoice> arenas;
    for (const LevelSource &source :
         std::ranges::find(builtinPacks(), "versus", &LevelPack::id)->levels)
        arenas.append(*loadChoice(source));
    if (offered.allowsVersus() && findErrors(offered.level).isEmpty()
        && std::ranges::count(arenas, offered.source, &LevelChoice::source) == 0)
        arenas.prepend(offered);
    return arenas;
}

/// An empty seat needs no keys, like a computer's.
Player playerAt(const QComboBox &seat)
{
    return seat.currentData().isValid() ? allPlayers[seat.currentIndex()] : Skill::Easy;
}

} // namespace

VersusDialog::VersusDialog(const Settings &settings, const LevelChoice &offered,
                           const QString &playerName, QWidget *parent)
    : PageDialog(settings.appearance(), tr("Versus"), parent)
    , m_keys(settings.keys())
    , m_arenas(arenasWith(offered))
    , m_arena(named(new QComboBox, "arena"))
    , m_speed(named(new QComboBox, "speed"))
    , m_name(named(new QLineEdit(playerName), "playerName"))
    , m_preview(new MapPreview(settings.appearance().theme()))
    , m_description(newPageLabel(TextRole::Note))
{

    const VersusSetup last = settings.versusSetup();
    m_arena->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const LevelChoice &arena : std::as_const(m_arenas))
        m_arena->addItem(arena.title(), arena.source.stored());
    m_arena->setCurrentIndex(std::max(
        0, m_arena->findData((offered.allowsVersus() ? offered.source : last.source).stored())));
    m_speed->addItem(tr("As the level says"));
    for (int speed = timedSpeedRange.min; speed <= timedSpeedRange.max; ++speed)
        m_speed->addItem(RuleText::speedInFull(speed));
    m_speed->setCurrentIndex(last.speed.value_or(0));
    m_speed->setMaxVisibleItems(m_speed->count());

    auto *form = new QFormLayout;
    form->addRow(tr("&Arena:"), m_arena);
    if (hasPieces(offered.level.map)) {
        QLabel *refusal = named(newPlainLabel(), "refusal");
        refusal->setText(
            tr("The level that you chose is not on this list: its pieces are for solo play only."));
        refusal->setFixedWidth(units(*this, formWidth));
        form->addRow(refusal);
    }
    form->addRow(tr("&Speed:"), m_speed);
    for (int snake = 0; snake < maxSnakes; ++snake) {
        QWidget *sample = newSeat(settings, snake);
        form->addRow(sample, m_seats.last());
        if (snake < last.players.size())
            m_seats.last()->setCurrentIndex(placeOf(last.players[snake]));
    }
    m_name->setMaxLength(longestPlayerName);
    form->addRow(tr("Your &name:"), m_name);
    m_description->setAlignment(Qt::AlignTop);
    // However long a level's description is.
    m_description->setFixedHeight(units(*this, 5));
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addPlayAndCancel();

    auto *columns = new QHBoxLayout(&card());
    columns->setSpacing(16);
    m_preview->setWantedSize({units(*this, 26), units(*this, 18)});
    auto *arena = new QVBoxLayout;
    arena->addWidget(m_preview, 1);
    arena->addWidget(m_description);
    columns->addLayout(arena, 1);
    columns->addLayout(form, 1);

    connect(m_arena, &QComboBox::currentIndexChanged, this, &VersusDialog::showChoices);
    connect(&settings, &Settings::controlsChanged, this,
            [this, pads = m_keys.padCount()]() mutable {
                if (std::exchange(pads, m_keys.padCount()) != m_keys.padCount())
                    seatPads();
            });
    seatPads();
}

VersusSetup VersusDialog::setup() const
{
    VersusSetup setup{.source = arena().source, .players = {}};
    if (m_speed->currentIndex() > 0)
        setup.speed = m_speed->currentIndex();
    for (const QComboBox *seat : m_seats) {
        if (seat->isEnabled() && seat->currentData().isValid())
            setup.players.append(playerAt(*seat));
    }
    return setup;
}

const LevelChoice &VersusDialog::arena() const
{
    return m_arenas[m_arena->currentIndex()];
}

Match VersusDialog::match() const
{
    return arena().match(setup().players, setup().speed);
}

QString VersusDialog::playerName() const
{
    return m_name->text().trimmed();
}

QWidget *VersusDialog::newSeat(const Settings &settings, int snake)
{
    auto *seat = named(new QComboBox, "seat");
    seat->setAccessibleName(MatchText::snakeName(snake));
    for (int player = 0; player < std::ssize(playerKeywords); ++player)
        seat->addItem(MatchText(settings.preferences().keys).player(allPlayers[player]), player);
    if (snake >= playerCountRange.min) {
        seat->addItem(tr("Nobody"));
        seat->setCurrentIndex(seat->count() - 1);
    }
    connect(seat, &QComboBox::activated, this, [this, seat] {
        takeKeysFromOthers(seat);
        showChoices();
    });
    m_seats.append(seat);
    auto *sample = new SnakeSample(settings.appearance(), snake);
    seat->setMinimumHeight(sample->height());
    return sample;
}

// Whoever had these keys gets the first free ones.
void VersusDialog::takeKeysFromOthers(const QComboBox *seat)
{
    for (QComboBox *other : std::as_const(m_seats)) {
        if (other == seat || other->currentIndex() != seat->currentIndex()
            || !isPerson(playerAt(*seat)))
            continue;
        other->setCurrentIndex(freeKeys());
    }
}

void VersusDialog::seatPads()
{
    for (QComboBox *seat : m_seats.mid(0, m_keys.padCount())) {
        if (isPerson(playerAt(*seat)))
            continue;
        seat->setCurrentIndex(freeKeys());
    }
    showChoices();
}

int VersusDialog::freeKeys() const
{
    int keys = 0;
    while (std::ranges::count(m_seats, keys, &QComboBox::currentIndex) > 0)
        ++keys;
    return keys;
}

void VersusDialog::showChoices()
{

    m_preview->setLevel(arena().level);
    m_description->setText(arena().description());
    // No gaps, so that each snake looks in the match as it does here.
    const qsizetype starts = arena().level.map.cellsWhere(isStart).size();
    for (int snake = playerCountRange.min; snake < maxSnakes; ++snake) {
        const QComboBox *before = m_seats[snake - 1];
        m_seats[snake]->setEnabled(snake < starts && before->isEnabled()
                                   && before->currentData().isValid());
    }
    QList<Player> players;
    for (QComboBox *seat : std::as_const(m_seats)) {
        players.append(KeySet::Arrows);
        for (int keys = 0; keys < maxSnakes; ++keys) {
            players.last() = static_cast<KeySet>(keys);
            seat->setItemText(
                keys, MatchText(m_keys).seat(players, static_cast<int>(players.size()) - 1));
        }
        players.last() = playerAt(*seat);
    }
}

} // namespace beansnake
