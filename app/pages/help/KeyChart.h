#pragma once

#include "app/pages/kit/Paper.h"

namespace beansnake {

struct Preferences;

/// The keys as they are bound now, as key caps with a line each.
class KeyChart : public Paper
{
    Q_OBJECT

public:
    explicit KeyChart(const Preferences &preferences);
};

} // namespace beansnake
