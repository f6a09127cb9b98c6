#pragma once

#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"

namespace beansnake {

// What a game of Classic has besides its level: records to add to, and beans that others get too.

/// Adds the course and what goes with it, if the rules are those of a mix.
Briefing withRecords(Briefing briefing, const Rules &played, const Records &records, bool hasBegun);

/// Where the things of a game appear. A seed that the user gave is overruled only by a ghost's
/// beans or a day's.
std::shared_ptr<BeanSource> beansFor(const Briefing &briefing, const Run *ghost,
                                     std::optional<std::uint64_t> givenSeed);

/// Counts the attempt and its beans, for as long as the context is connected to the model.
void countForRecords(SoloSession &session, const QObject &context, Records &records,
                     const Course &course);

} // namespace beansnake
