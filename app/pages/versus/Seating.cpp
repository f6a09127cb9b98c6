#include "app/pages/versus/Seating.h"

namespace beansnake {

namespace {

//: A name for a snake.
constexpr std::array snakeNames{
    QT_TRANSLATE_NOOP("Seating", "Noodle"),   QT_TRANSLATE_NOOP("Seating", "Ziggy"),
    QT_TRANSLATE_NOOP("Seating", "Pretzel"),  QT_TRANSLATE_NOOP("Seating", "Mango"),
    QT_TRANSLATE_NOOP("Seating", "Pepper"),   QT_TRANSLATE_NOOP("Seating", "Waffle"),
    QT_TRANSLATE_NOOP("Seating", "Rocket"),   QT_TRANSLATE_NOOP("Seating", "Pickle"),
    QT_TRANSLATE_NOOP("Seating", "Shoelace"), QT_TRANSLATE_NOOP("Seating", "Dumpling")};

} // namespace

Seating::Seating(const QList<Player> &players)
{
    for (int seat = 0; seat < players.size(); ++seat)
        m_seats[seat] = {players[seat], true};
    for (int seat = 0; seat < maxSnakes; ++seat) {
        std::optional<int> &look = m_seats[seat].player.look;
        look = look.value_or(seat) - 1;
        nextLook(seat);
    }
}

const Player *Seating::at(int seat) const
{
    return seat < m_room && m_seats[seat].isTaken ? &m_seats[seat].player : nullptr;
}

QList<Player> Seating::players() const
{
    QList<Player> players;
    for (int seat = 0; seat < m_room; ++seat) {
        if (const Player *player = at(seat))
            players.append(*player);
    }
    return players;
}

QList<Player> Seating::namedPlayers() const
{
    Seating named = *this;
    for (int seat = 0; seat < m_room; ++seat)
        named.m_seats[seat].player.name = nameAt(seat);
    return named.players();
}

QString Seating::nameAt(int seat) const
{
    const QString name = m_seats[seat].player.name.trimmed();
    return name.isEmpty() ? tr(snakeNames[seat]) : name;
}

std::optional<int> Seating::find(const std::function<bool(const Seat &)> &test) const
{
    for (int seat = 0; seat < m_room; ++seat) {
        if (test(m_seats[seat]))
            return seat;
    }
    return std::nullopt;
}

std::optional<int> Seating::seatOf(KeySet keys) const
{
    return find([keys](const Seat &seat) {
        return seat.player.control == Control(keys) && !seat.player.pad;
    });
}

std::optional<int> Seating::seatOfPad(int pad) const
{
    return find([pad](const Seat &seat) { return seat.player.pad == pad; });
}

std::optional<int> Seating::seatForNewcomer() const
{
    return find([](const Seat &seat) { return !seat.player.isPerson(); });
}

KeySet Seating::freeKeys() const
{
    auto keys = KeySet::Arrows;
    while (std::ranges::any_of(
        m_seats, [&](const Seat &seat) { return seat.player.control == Control(keys); }))
        keys = static_cast<KeySet>(static_cast<int>(keys) + 1);
    return keys;
}

void Seating::join(KeySet keys)
{
    const std::optional<int> seat = seatOf(keys) ? seatOf(keys) : seatForNewcomer();
    if (!seat)
        return;
    // A pad's player, or one without room, may have been lent these keys.
    for (Seat &other : m_seats) {
        if (&other != &m_seats[*seat] && other.player.control == Control(keys))
            other.player.control = freeKeys();
    }
    m_seats[*seat].player.control = keys;
    m_seats[*seat].isTaken = m_seats[*seat].isPresent = true;
}

void Seating::joinWithPad(int pad)
{
    const auto absent =
        find([](const Seat &seat) { return seat.player.isPerson() && !seat.isPresent; });
    const std::optional<int> place = absent ? absent : seatForNewcomer();
    if (!place || seatOfPad(pad))
        return;
    for (Seat &other : m_seats) {
        if (other.player.pad == pad)
            other.player.pad.reset();
    }
    Seat &seat = m_seats[*place];
    if (!seat.player.isPerson())
        seat.player.control = freeKeys();
    seat.player.pad = pad;
    seat.isTaken = seat.isPresent = true;
}

void Seating::leave(int seat)
{
    m_seats[seat].player.control = Skill::Easy;
    m_seats[seat].player.pad.reset();
    m_seats[seat].isPresent = false;
}

void Seating::nextControl(int seat)
{
    Player &player = m_seats[seat].player;
    if (!m_seats[seat].isTaken) {
        player.control = freeKeys();
        m_seats[seat].isTaken = true;
    } else if (player.isPerson()) {
        leave(seat);
    } else if (const Skill skill = std::get<Skill>(player.control); skill != Skill::Master) {
        player.control = static_cast<Skill>(static_cast<int>(skill) + 1);
    } else {
        m_seats[seat].isTaken = false;
    }
}

void Seating::nextLook(int seat, int step)
{
    std::optional<int> &look = m_seats[seat].player.look;
    do {
        look = (*look + step + lookCount) % lookCount;
    } while (std::ranges::count(m_seats, look, [](const Seat &other) { return other.player.look; })
             > 1);
}

void Seating::nextName(int seat)
{
    QStringList names;
    for (const char *name : snakeNames)
        names.append(tr(name));
    for (int other = 0; other < maxSnakes; ++other) {
        if (other != seat && nameAt(other) != nameAt(seat))
            names.removeOne(nameAt(other));
    }
    setName(seat, names[(names.indexOf(nameAt(seat)) + 1) % names.size()]);
}

void Seating::setName(int seat, const QString &name)
{
    m_seats[seat].player.name = name;
    m_seats[seat].isPresent = m_seats[seat].player.isPerson();
}

} // namespace beansnake
