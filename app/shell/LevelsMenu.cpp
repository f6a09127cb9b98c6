#include "app/shell/LevelsMenu.h"

#include "app/pages/solo/PlayWidget.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

namespace beansnake {

LevelsMenu::LevelsMenu(const PlayWidget &page, const QString &levelFolder, QWidget *parent)
    : QMenu(parent)
    , m_page(page)
{
    // Each is filled when opened, which keeps the files out of the start-up.
    auto *texts = new Retranslator(this);
    for (const LevelPack &pack : builtinPacks()) {
        QMenu *menu = addMenu(QString());
        texts->add([menu, &pack] { menu->setTitle(asMenuText(translatedLevelText(pack.name))); });
        connect(menu, &QMenu::aboutToShow, this, [this, menu, &pack] {
            menu->clear();
            for (const QString &id : pack.levelIds) {
                if (const auto choice = loadChoice(builtinSource(id)))
                    addLevel(*menu, choice->title(), choice->source);
            }
        });
    }

    QMenu *own = addMenu(QString());
    own->setObjectName("myLevels");
    texts->add([own] { own->setTitle(tr("My Levels")); });
    connect(this, &QMenu::aboutToShow, this, [this, own, levelFolder] {
        constexpr int mostListed = 30;
        own->clear();
        // The newest, by file name: reading them all is the browser's job.
        for (const QFileInfo &file : userLevelFiles(levelFolder, QDir::Time).mid(0, mostListed))
            addLevel(*own, file.completeBaseName(), file.absoluteFilePath());
        own->setEnabled(!own->isEmpty() && actions().constFirst()->isEnabled());
    });
}

void LevelsMenu::addLevel(QMenu &menu, const QString &title, const QString &source)
{
    QAction *action =
        menu.addAction(asMenuText(title), this, [this, source] { emit chosen(source); });
    action->setCheckable(source == m_page.briefing().choice.source);
    action->setChecked(true);
}

} // namespace beansnake
