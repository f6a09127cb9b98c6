#include "editor/window/PackActions.h"

#include "core/sharing/PackDialog.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "editor/dialogs/PackOverview.h"
#include "editor/window/EditorWindow.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace beansnake {

PackActions::PackActions(EditorWindow &editor, QToolBar &bar, QMenu *menu,
                         const EditorContext &context)
    : EditorMenus(editor, bar)
    , m_context(context)
    , m_folders(context.levelFolder)
    , m_place(named(new QLabel, "placeInPack"))
{
    QMenu *packs = named(menu->addMenu(QString()), "saveInto");
    texts().add([packs] { packs->setTitle(tr("Save &into Pack")); });
    connect(packs, &QMenu::aboutToShow, this, [this, packs] { fillSaveMenu(*packs); });

    m_previous = add(menu, "previousLevel", QT_TR_NOOP("Pre&vious Level of the Pack"),
                     keys("Ctrl+PgUp"), [this] { step(-1); });
    m_next = add(menu, "nextLevel", QT_TR_NOOP("Ne&xt Level of the Pack"), keys("Ctrl+PgDown"),
                 [this] { step(1); });
    m_overview = add(menu, "packOverview", QT_TR_NOOP("Overview of the Pack…"),
                     keys("Ctrl+Shift+P"), [this] { showOverview(); });
    m_place->setTextFormat(Qt::PlainText);
    putOnToolBar(m_previous, Symbol::Back);
    m_onToolBar = {m_previous, bar.addWidget(m_place), m_next, m_overview};
    putOnToolBar(m_next, Symbol::Next);
    putOnToolBar(m_overview, Symbol::Menu);

    connect(&editor.document(), &LevelDocument::replaced, this, &PackActions::followDocument);
    connect(&editor.files(), &LevelFiles::saved, this, &PackActions::followDocument);
    connect(&editor.files(), &LevelFiles::moved, this, &PackActions::followDocument);
    connect(&editor, &EditorWindow::activated, this, &PackActions::followDocument);
    texts().add([this] { followDocument(); });
}

void PackActions::fillSaveMenu(QMenu &menu)
{
    menu.clear();
    LevelFiles &files = window().files();
    named(menu.addAction(tr("&New Pack…"), this,
                         [this, &files] {
                             const QString folder = PackDialog::askForNewPack(&window(), m_folders,
                                                                              m_context.author());
                             if (!folder.isEmpty())
                                 files.saveInto(folder);
                         }),
          "newPack");
    menu.addSeparator();
    for (const LevelPack &pack : m_folders.all().mid(1))
        menu.addAction(asMenuText(pack.title()), this,
                       [&files, folder = pack.id] { files.saveInto(folder); });
}

void PackActions::followDocument()
{
    const LevelSource here = LevelSource::file(window().document().origin().path);
    const LevelPack pack = m_folders.packOf(here);
    const qsizetype place = pack.hasOrder() ? pack.levels.indexOf(here) : -1;
    for (QAction *action : std::as_const(m_onToolBar))
        action->setVisible(place >= 0);
    m_previous->setEnabled(place > 0);
    m_next->setEnabled(place >= 0 && place + 1 < pack.levels.size());
    m_place->setText(QString("%L1 / %L2").arg(place + 1).arg(pack.levels.size()));
    m_place->setToolTip(asToolTip(pack.name));
}

void PackActions::showOverview()
{
    const LevelSource here = LevelSource::file(window().document().origin().path);
    auto *overview = new PackOverview(m_folders.packOf(here), here, &window());
    // Queued, so that it has closed before any question about unsaved work.
    connect(
        overview, &PackOverview::chosen, this,
        [this, here](const LevelSource &source) {
            if (source != here)
                window().files().open(source);
        },
        Qt::QueuedConnection);
    showDialog(overview);
}

void PackActions::step(int by)
{
    const LevelSource here = LevelSource::file(window().document().origin().path);
    const QList<LevelSource> levels = m_folders.packOf(here).levels;
    if (const LevelSource other = levels.value(levels.indexOf(here) + by); other != LevelSource())
        window().files().open(other);
}

} // namespace beansnake
