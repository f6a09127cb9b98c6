#include "core/ui/MenuBuilder.h"

#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"
#include "core/ui/WindowPlace.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace beansnake {

void MenuBuilder::setActionText(QAction *action, const QString &label)
{
    action->setText(label);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString text = asPlainName(action->text());
    action->setToolTip(key.isEmpty() ? text : QString("%1 (%2)").arg(text, key));
    action->setIconText(text);
}

MenuBuilder::MenuBuilder(QMainWindow &window)
    : QObject(&window)
    , m_host(window)
    , m_texts(new Retranslator(&window))
{
}

QMenu *MenuBuilder::addMenu(const char *title, QMenu *menu)
{
    menu = menu != nullptr ? menu : new QMenu(&m_host);
    m_host.menuBar()->addMenu(menu);
    m_texts->add([this, menu, title] { menu->setTitle(translated(title)); });
    return menu;
}

QAction *MenuBuilder::add(QMenu *menu, const char *name, const char *text,
                          const QList<QKeySequence> &keys, std::function<void()> run)
{
    QAction *action = named(menu->addAction(QString()), name);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, std::move(run));
    m_texts->add([this, action, text] { setActionText(action, translated(text)); });
    return action;
}

void MenuBuilder::addFullScreen(QMenu *menu)
{
    QAction *action = add(menu, "fullScreen", "", keys(QKeySequence::FullScreen, "F11"),
                          [this] { toggleFullScreen(m_host); });
    action->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, action,
            [this, action] { action->setChecked(m_host.isFullScreen()); });
    m_texts->add(
        [action] { action->setText(QCoreApplication::translate("MenuBuilder", "F&ull Screen")); });
}

QList<QKeySequence> MenuBuilder::keys(QKeySequence::StandardKey standard, const char *also)
{
    QList<QKeySequence> list = QKeySequence::keyBindings(standard);
    if (also != nullptr && !list.contains(QKeySequence(also)))
        list.append(QKeySequence(also));
    return list;
}

QString MenuBuilder::translated(const char *text) const
{
    return QCoreApplication::translate(metaObject()->className(), text);
}

} // namespace beansnake
