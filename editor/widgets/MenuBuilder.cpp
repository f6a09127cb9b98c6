#include "editor/widgets/MenuBuilder.h"

#include "editor/widgets/Forms.h"
#include "editor/widgets/Retranslator.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>

namespace beansnake {

namespace {

void setToolTipWithKey(QAction *action)
{
    static const QRegularExpression mnemonicOrDots(R"(\(\w\)|…)");
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    // Without a tooltip of its own an action gives its text, less the mnemonic.
    action->setToolTip({});
    const QString text = action->toolTip().remove(mnemonicOrDots);
    action->setToolTip(key.isEmpty() ? text : QString("%1 (%2)").arg(text, key));
    action->setIconText(text);
}

} // namespace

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
    m_texts->add([this, action, text] {
        action->setText(translated(text));
        setToolTipWithKey(action);
    });
    return action;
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
