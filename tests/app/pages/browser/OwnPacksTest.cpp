#include "app/pages/browser/LevelGrid.h"
#include "app/pages/browser/Shelving.h"
#include "app/store/LevelKeys.h"
#include "core/formats/PackFolders.h"
#include "core/ui/Messages.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProgressDialog>

using namespace beansnake;

namespace {

void drop(QAbstractItemView &view, QPoint at)
{
    QMimeData mime;
    mime.setData(draggedLevelsType, {});
    QDragEnterEvent enter(at, Qt::MoveAction, &mime, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::MoveAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(view.viewport(), &enter);
    QApplication::sendEvent(view.viewport(), &drop);
}

} // namespace

class OwnPacksTest : public QObject
{
    Q_OBJECT

private slots:
    void aPackIsMadeFilledOrderedAndSent()
    {
        const GameWindow app;
        const PackFolders folders(app.data.levelFolder());
        for (const Level &level : makePack({}, {"One", "Two", "Three", "Four"}).levels)
            QVERIFY(folders.add(folders.root(), level, false));
        app.window->showOwnLevels();

        const Answers answers{
            [](QDialog &dialog) {
                dialog.findChild<QLineEdit *>("packName")->setText("Rain");
                dialog.findChild<QLineEdit *>("packAuthor")->setText("Ann");
                dialog.accept();
            },
            [](QDialog &dialog) {
                for (const int row : {2, 0, 1})
                    dialog.findChild<QListWidget *>("pickerTiles")->item(row)->setSelected(true);
                dialog.accept();
            },
            [](QDialog &dialog) {
                dialog.findChild<QLineEdit *>()->setText("Uno");
                dialog.accept();
            }};
        app.click("newPack");
        app.click("addLevels");
        QTRY_COMPARE(app.titles(), QStringList({"Three", "One", "Two"}));
        QCOMPARE(folders.all().first().levels.size(), 1);

        app.activate();
        GameWindow::press({Key_Home});
        GameWindow::press({Key_Right}, Qt::ShiftModifier);
        GameWindow::press({Key_Right}, Qt::ControlModifier);
        QCOMPARE(app.titles(), QStringList({"Two", "Three", "One"}));
        GameWindow::press({Key_End, Key_F2});
        QTRY_COMPARE(app.titles().last(), "Uno");

        auto *tiles = visibleChild<QListView>(*app.window, "tiles");
        drop(*tiles, tiles->visualRect(tiles->model()->index(0, 0)).topLeft() + QPoint(5, 20));
        QTRY_COMPARE(app.titles(), QStringList({"Uno", "Two", "Three"}));

        app.click("share");
        app.share("sharePackCode");
        QTRY_VERIFY(QGuiApplication::clipboard()->text().startsWith(
            "“Rain”, a pack of Beansnake levels from Ann."));
        const Pack sent = std::get<PackFile>(
                              parseContents(QGuiApplication::clipboard()->text().toUtf8())->first())
                              .pack;
        QCOMPARE(sent.name + sent.author + sent.levels[0].name + sent.levels[2].name,
                 "RainAnnUnoThree");

        auto *tabs = visibleChild<QListWidget>(*app.window, "packs");
        const QModelIndex loose = tabs->model()->index(tabs->currentRow() - 1, 0);
        tabs->scrollTo(loose);
        drop(*tabs, tabs->visualRect(loose).center());
        QTRY_COMPARE(app.titles(), QStringList({"Four", "Uno"}));
    }

    void levelsWithoutASolutionCountTheirStars()
    {
        GameWindow app;
        const PackFolders folders(app.data.levelFolder());
        Pack pack = makePack("Rain", {"One", "Two"});
        pack.levels << makeLevel(">... .... ....", R"("target": 2)") << makeLevel(">... .... ....");
        QVERIFY(!folders.fill(*folders.create(pack), pack));
        app.data.progress.addWin(progressKey(pack.levels[0]), 1, 1);
        LevelList levels(app.data);
        levels.setPacks(folders.all());
        QTRY_COMPARE(levels.starsOf(1).text(), "3 / 7");
    }

    void deletingAPackCountsWhatUpdatesReplaced()
    {
        const GameWindow app;
        const PackFolders folders(app.data.levelFolder());
        const QString folder = *folders.create({"Rain"});
        QVERIFY(!folders.fill(folder, makePack("Rain", {"One", "Two"})));
        QVERIFY(!folders.fill(folder, makePack("Rain", {"One", "Dos"})));
        const Answers answers{Answers::button("Cancel")};
        Shelving(folders, app.window.get()).trashPack(folders.at(folder));
        QVERIFY(answers.questions().contains("Its 3 levels"));
    }

    void longWorkShowsItsProgressAndCanBeCancelled()
    {
        QWidget window;
        GoOn goOn = showProgress(&window, "Working", 10);
        const QPointer bar = window.findChild<QProgressDialog *>();
        QVERIFY(goOn(3));
        QTRY_VERIFY(bar->isVisible() && bar->value() == 3);
        Answers::button("Cancel")(*bar);
        QTRY_VERIFY(!goOn(4));
        goOn = {};
        QTRY_VERIFY(!bar);
    }

    void whatCannotBeWonIsNamedBeforeItLeaves()
    {
        const GameWindow app;
        const PackFolders folders(app.data.levelFolder());
        Pack pack = makePack("Rain", {"Fine", "Nooks", "Blank"});
        pack.levels[1].map = makeLevel("o#o >.. ###").map;
        pack.levels[2].map = Map({3, 3}, Tile::Floor);
        const QString folder = *folders.create(pack);
        QVERIFY(!folders.fill(folder, pack));
        createFile(folder + "/torn.json", "{");
        app.window->open(folders.at(folder).levels.first());
        settle();
        app.window->showBrowser();

        QGuiApplication::clipboard()->clear();
        const Answers answers{Answers::button("Cancel")};
        app.click("share");
        app.share("sharePackCode");
        QTRY_VERIFY(answers.isDone());
        for (const char *words :
             {"“Nooks”: It cannot be won.", "“Blank”: ", "“torn.json” is left out."})
            QVERIFY2(answers.questions().contains(words), qPrintable(answers.questions()));
        QVERIFY(!answers.questions().contains("Fine"));
        settle();
        QVERIFY(QGuiApplication::clipboard()->text().isEmpty());
    }
};

BEANSNAKE_SUITE(QApplication, OwnPacksTest)
#include "OwnPacksTest.moc"
