#pragma once

#include "core/level/Level.h"

#include <QCoreApplication>

namespace beansnake {

/// The names of the rules' values, in the user's language.
class RuleText
{
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    static QString goal(Goal goal);
    static QString edges(Edges edges);
    static QString scenery(Scenery scenery);
    static QString speed(int speed);
    /// With the moves a second.
    static QString speedInFull(int speed);
    static QString speedUp(int beans);
};

} // namespace beansnake
