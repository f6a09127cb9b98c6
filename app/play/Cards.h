#pragma once

#include "app/play/Briefing.h"
#include "app/play/PlaySession.h"

namespace beansnake {

struct CardButton
{
    QString text;
    PlayRequest request = PlayRequest::Resume;
};

/// A message on the board.
struct Card
{
    /// A banner goes below the board, where it hides nothing.
    bool isBanner = false;
    QString title;
    QString text;
    /// Captions and values.
    QList<std::pair<QString, QString>> figures;
    /// The first is the one that Enter presses.
    QList<CardButton> buttons;
    /// Smaller, in a row below.
    QList<CardButton> minorButtons;
    int stars = 0;
    bool asksForName = false;
};

/// What each phase of a game says, in the user's language.
class Cards
{
    Q_DECLARE_TR_FUNCTIONS(Cards)

public:
    static Card ready(const GameModel &model, const Briefing &briefing);
    /// Nothing once there is one.
    static std::optional<Card> withoutSolution(const Advisor &advisor);
    /// Nothing when there is no hint, or it would get in the way.
    static std::optional<Card> hint(const PlaySession &session);
    static Card paused();
    static Card kept();
    static Card menu(GameModel::Phase phase);
    static Card countdown(int ticksLeft);
    static Card result(const PlaySession &session, const Briefing &briefing,
                       const Standing &standing);

    static QString leaveText(const Briefing &briefing);

private:
    static QString aim(const Game &game);
    static QString setting(Rule rule, const Level &level);
    static QStringList remarks(const PlaySession &session, const Briefing &briefing,
                               const Standing &standing);
    static QString outcome(const Game &game);
};

} // namespace beansnake
