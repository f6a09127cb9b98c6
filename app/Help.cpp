#include "app/Help.h"

#include "editor/widgets/Messages.h"

namespace beansnake {

void Help::showHowToPlay(QWidget *parent)
{
    const std::initializer_list<std::pair<QString, QString>> keys{
        {tr("Arrows or WASD"), tr("Steer")},
        {tr("P or Space"), tr("Pause and go on")},
        {"Esc", tr("Pause, with a menu")},
        {"Ctrl+R", tr("Restart (R alone while the snake is at rest)")},
        {"H", tr("A hint, when the goal is to eat all beans")},
        {"U", tr("Undo a step, or rewind after a crash")},
        {"1, 2, 3", tr("Faster, slower, the starting speed")},
    };
    const QString html =
        "<p>"
        + tr(
            "Eat beans to grow. Keep clear of walls, solid edges and your own body. Open edges lead to the opposite side, and a portal leads to its twin.")
        + "</p><p>" + tr("Each bean scores 10 points, and up to 40 more if you are quick.")
        + "</p>";
    showRichText(parent, tr("How to Play"), html + keyTable(keys));
}

void Help::showAbout(QWidget *parent)
{
    showRichText(
        parent, tr("About Beansnake"),
        "<h3>" + tr("Beansnake %1").arg(QCoreApplication::applicationVersion()) + "</h3><p>"
            + tr("Free software under the MIT licence, made with Qt %1.").arg(qVersion()) + "</p>");
}

} // namespace beansnake
