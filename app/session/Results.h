#pragma once

#include "app/library/Library.h"
#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"
#include "app/store/PlayerData.h"

namespace beansnake {

QString scoreKeyOf(const SoloSession &session, const Briefing &briefing);
/// Files the score, the replay and the stars of a game that is over or given up. One that was given
/// up before names the replay under which it was filed then.
Standing fileResult(const SoloSession &session, const Briefing &briefing, const Sequel &sequel,
                    PlayerData &data, const QString &filedAs);

} // namespace beansnake
