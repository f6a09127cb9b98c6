#pragma once

#include "core/game/Match.h"

#include <QCoreApplication>

namespace beansnake {

/// Who sits where while a match is set up. No two seats have the same keys, pad or look.
class Seating
{
    Q_DECLARE_TR_FUNCTIONS(Seating)

public:
    explicit Seating(const QList<Player> &players);

    /// Seats beyond that many are kept, but play no part.
    void setRoom(int seats) { m_room = std::min(seats, maxSnakes); }
    int room() const { return m_room; }
    /// Null if it is empty.
    const Player *at(int seat) const;
    /// Without the empty seats.
    QList<Player> players() const;
    /// The same, with a name for each.
    QList<Player> namedPlayers() const;
    QString nameAt(int seat) const;

    std::optional<int> seatOf(KeySet keys) const;
    std::optional<int> seatOfPad(int pad) const;
    /// They take the first seat that no person has. Nothing happens if there is none.
    void join(KeySet keys);
    /// A pad first takes the seat of a person from last time who has not shown up.
    void joinWithPad(int pad);
    /// A computer takes over.
    void leave(int seat);

    /// Through the skills, nobody, and a free set of keys.
    void nextControl(int seat);
    void nextLook(int seat, int step = 1);
    /// Through a list of names, for those without a keyboard.
    void nextName(int seat);
    void setName(int seat, const QString &name);

private:
    struct Seat
    {
        Player player{Skill::Normal};
        bool isTaken = false;
        /// Its person has pressed something.
        bool isPresent = false;
    };

    std::optional<int> find(const std::function<bool(const Seat &)> &test) const;
    std::optional<int> seatForNewcomer() const;
    KeySet freeKeys() const;

    std::array<Seat, maxSnakes> m_seats;
    int m_room = maxSnakes;
};

} // namespace beansnake
