#pragma once

#include <QCoreApplication>

class QWidget;

namespace beansnake {

class SettingsDraft;

/// The pages of the settings dialog, but for that of the keys.
class SettingsTabs
{
    Q_DECLARE_TR_FUNCTIONS(SettingsTabs)

public:
    /// What most players come for.
    static QWidget *newGeneral(SettingsDraft &draft);
    /// The player's total of stars decides which looks are on offer.
    static QWidget *newSnake(SettingsDraft &draft, int stars);
    static QWidget *newRules(SettingsDraft &draft);
};

} // namespace beansnake
