#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/play/Card.h"
#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"

namespace beansnake {

/// What a solo game that is over says, in the user's language.
class ResultCard
{
    Q_DECLARE_TR_FUNCTIONS(ResultCard)

public:
    static Card of(const SoloSession &session, const Briefing &briefing, const Standing &standing,
                   const KeyMap &keys);
    /// Of a daily puzzle that is won, without spoiling it.
    static QString dayInALine(const SoloSession &session, QDate day, int days);

private:
    static QString streak(int days);
    static QString headline(const SoloSession &session, const Briefing &briefing,
                            const Standing &standing);
    static Card::Lead lead(const SoloSession &session);
    static QString outcome(const SoloSession &session);
    static QString remark(const SoloSession &session, const Briefing &briefing,
                          const Standing &standing);
    static QList<CardButton> buttons(const SoloSession &session, const Briefing &briefing,
                                     const Standing &standing, const KeyMap &keys);
};

} // namespace beansnake
