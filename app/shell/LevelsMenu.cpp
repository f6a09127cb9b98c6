#include "app/shell/LevelsMenu.h"

#include "app/shell/PageStack.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

namespace beansnake {

namespace {

constexpr int mostListed = 30;

} // namespace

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
    connect(own, &QMenu::aboutToShow, this,
            [this, own, levelFolder] { fillOwn(*own, PackFolders(levelFolder)); });
}

void LevelsMenu::fillOwn(QMenu &menu, const PackFolders &folders)
{
    menu.clear();
    for (QMenu *old : menu.findChildren<QMenu *>())
        old->deleteLater();
    const QList<LevelPack> packs = folders.all();
    menu.addAction(tr("&Show All…"), this, &LevelsMenu::ownLevelsWanted);
    menu.addSeparator();
    for (const LevelPack &pack : packs.mid(1, mostListed)) {
        QMenu *levels = menu.addMenu(asMenuText(pack.title()));
        levels->setEnabled(!pack.levels.isEmpty());
        connect(levels, &QMenu::aboutToShow, this, [this, levels, pack] {
            levels->clear();
            addFiles(*levels, pack);
        });
    }
    addFiles(menu, packs.first());
}

// By file name: reading them all is the browser's job.
void LevelsMenu::addFiles(QMenu &menu, const LevelPack &pack)
{
    for (const LevelSource &file : pack.levels.mid(0, mostListed))
        addLevel(menu, QFileInfo(file.path()).completeBaseName(), file);
    if (pack.levels.size() > mostListed)
        menu.addAction(tr("More…"), this, &LevelsMenu::ownLevelsWanted);
}

void LevelsMenu::addLevel(QMenu &menu, const QString &title, const LevelSource &source)
{
    QAction *action =
        menu.addAction(asMenuText(title), this, [this, source] { emit chosen(source); });
    action->setCheckable(source == m_pages.top().level().value_or(LevelChoice()).source);
    action->setChecked(true);
}

} // namespace beansnake
