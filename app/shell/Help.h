#pragma once

#include <QCoreApplication>

class QWidget;

namespace beansnake {

struct Preferences;
struct Theme;

class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(QWidget *parent, const Preferences &preferences, const Theme &theme);
    static void showAbout(QWidget *parent);
};

} // namespace beansnake
