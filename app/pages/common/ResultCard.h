#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/common/Card.h"
#include "app/session/Briefing.h"
#include "app/session/Session.h"

namespace beansnake {

/// What a solo game that is over says, in the user's language.
class ResultCard
{
    Q_DECLARE_TR_FUNCTIONS(ResultCard)

public:
    static Card of(const Session &session, const Briefing &briefing, const Standing &standing,
                   const KeyMap &keys);

private:
    static QString headline(const Session &session, const Briefing &briefing,
                            const Standing &standing);
    static Card::Lead lead(const Session &session);
    static QString outcome(const Session &session);
    static QString remark(const Session &session, const Briefing &briefing,
                          const Standing &standing);
    static QList<CardButton> buttons(const Session &session, const Briefing &briefing,
                                     const Standing &standing, const KeyMap &keys);
};

} // namespace beansnake
