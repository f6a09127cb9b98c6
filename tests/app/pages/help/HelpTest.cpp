#include "app/pages/help/HelpDialog.h"
#include "core/check/PieceText.h"
#include "core/game/Mode.h"
#include "core/level/Twist.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>

using namespace beansnake;

class HelpTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRowOfTheTablesHasItsLabel()
    {
        const GameWindow app;
        app.trigger("howToPlay");
        const QStringList texts = allTexts(*visibleChild<HelpDialog>(*app.window));
        for (const TileKind kind : PieceText::kinds())
            QVERIFY(texts.contains(PieceText::rule(kind)));
        for (const TwistRow &row : twistTable)
            QVERIFY2(texts.contains(row.title), row.title);
        for (const ModeRow &row : modeTable)
            QVERIFY2(texts.contains(row.title) && texts.contains(row.briefing), row.title);
    }

    void theArrowsReachALessonThatIsOutOfView()
    {
        const GameWindow app;
        app.trigger("howToPlay");
        auto *dialog = visibleChild<HelpDialog>(*app.window);
        dialog->resize(700, 300);
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        GameWindow::press({Key_Right});
        QCoreApplication::processEvents();
        const QWidget *last =
            visibleChild<QScrollArea>(*dialog)->findChildren<QWidget *>("lesson").last();
        QVERIFY(last->visibleRegion().isEmpty());
        GameWindow::press({Key_Down, Key_Right, Key_Down, Key_Down, Key_Down});
        QVERIFY(last->hasFocus() && last->accessibleName().startsWith("Go into a portal"));
        QVERIFY(last->visibleRegion().contains(last->rect().center()));
    }
};

BEANSNAKE_SUITE(QApplication, HelpTest)
#include "HelpTest.moc"
