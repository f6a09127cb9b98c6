#include "app/levels/LevelsMenu.h"

#include "app/play/PlayWidget.h"
#include "editor/widgets/Messages.h"

#include <QDir>

namespace beansnake {

LevelsMenu::LevelsMenu(const PlayWidget &page, QString levelFolder, QWidget *parent)
    : QMenu(parent)
    , m_page(page)
    , m_levelFolder(std::move(levelFolder))
{
    // Filled when opened, which keeps it out of the start-up and always in the right language.
    connect(this, &QMenu::aboutToShow, this, &LevelsMenu::fill);
}

void LevelsMenu::fill()
{
    clear();
    for (const LevelPack &pack : builtinPacks()) {
        addSection(asMenuText(translatedLevelText(pack.name)));
        for (const QString &id : pack.levelIds) {
            if (const auto choice = loadChoice(builtinSource(id)))
                addLevel(choice->title(), choice->source);
        }
    }
    // By file name, since reading every file would hold up the menu.
    const QFileInfoList files =
        QDir(m_levelFolder).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::LocaleAware);
    if (!files.isEmpty())
        addSection(tr("My Levels"));
    for (const QFileInfo &file : files)
        addLevel(file.completeBaseName(), file.absoluteFilePath());
}

void LevelsMenu::addLevel(const QString &title, const QString &source)
{
    QAction *action = addAction(asMenuText(title), this, [this, source] { emit chosen(source); });
    action->setCheckable(source == m_page.briefing().choice.source);
    action->setChecked(true);
}

} // namespace beansnake
