#include "app/shell/LevelsMenu.h"

#include "app/library/Library.h"
#include "app/shell/PageStack.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

namespace beansnake {

LevelsMenu::LevelsMenu(const PageStack &pages, const QString &levelFolder, QWidget *parent)
    : QMenu(parent)
    , m_pages(pages)
{
    // Each is filled when opened, which keeps the files out of the start-up.
    auto *texts = new Retranslator(this);
    for (const LevelPack &pack : builtinPacks()) {
        QMenu *menu = addMenu(QString());
        texts->add([menu, &pack] { menu->setTitle(asMenuText(translatedLevelText(pack.name))); });
        connect(menu, &QMenu::aboutToShow, this, [this, menu, &pack] {
            menu->clear();
            for (const LevelSource &source : pack.levels) {
                if (const auto choice = loadChoice(source))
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
        for (const LevelSource &file :
             Library::ownLevels(levelFolder, QDir::Time).mid(0, mostListed))
            addLevel(*own, QFileInfo(file.path()).completeBaseName(), file);
        own->setEnabled(!own->isEmpty());
    });
}

void LevelsMenu::addLevel(QMenu &menu, const QString &title, const LevelSource &source)
{
    QAction *action =
        menu.addAction(asMenuText(title), this, [this, source] { emit chosen(source); });
    action->setCheckable(source == m_pages.top().level().value_or(LevelChoice()).source);
    action->setChecked(true);
}

} // namespace beansnake
