#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QtTest>
#include <QtWidgets>

using namespace beansnake;

namespace {

constexpr auto stepwise = R"("speed": 0)";

} // namespace

class PiecesInPlayTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPieceIsHeardAndTheKeyIsShown()
    {
        GameWindow app;
        app.open(tourRows, stepwise);
        QList<Sound> sounds;
        connect(&app.sounds, &SoundPlayer::played, this,
                [&](Sound sound) { sounds.append(sound); });
        const auto *ring = visibleChild<QWidget>(*app.window, "keyRing");
        QCOMPARE(ring->accessibleDescription(), "");
        GameWindow::press({Key_Right});
        QCOMPARE(ring->accessibleDescription(), "Ring key");

        for (const Direction move : movesOf("RRRRRRDDLL"))
            app.session().steer(move);
        QCOMPARE(app.game().state(), GameState::Won);
        for (const Sound sound : {Sound::Key, Sound::Door, Sound::Plate, Sound::GateOpens,
                                  Sound::GateShuts, Sound::Box, Sound::Burrow})
            QVERIFY2(sounds.contains(sound), QByteArray::number(static_cast<int>(sound)));
    }

    void aCrashNamesWhatWasHit()
    {
        for (const auto &[cells, text] :
             {std::pair{"A.", "door"}, {"E.", "gate"}, {"+#", "box"}, {"L.", "arrow"}}) {
            GameWindow app;
            app.open(QString(">%1 ... ..o").arg(cells));
            GameWindow::press({Key_Right});
            QTRY_VERIFY2(app.label("cardText").contains(text), text);
        }
    }

    void oneKeyCarriesTheSnakeAlongARunAndOneUndoTakesItBack()
    {
        GameWindow app;
        app.open(">.RD. ...D. o....", stepwise);
        GameWindow::press({Key_Right, Key_Right});
        QTRY_COMPARE(app.movesSoFar(), "RRRDD");
        app.session().undo();
        QCOMPARE(app.movesSoFar(), "R");

        // A key during the run counts after it.
        GameWindow::press({Key_Right, Key_Left});
        QCOMPARE(app.movesSoFar(), "RRRDDL");
    }

    void oneKeyCarriesItOnceRoundARing()
    {
        GameWindow app;
        app.open(">RD. .UL. ...o", stepwise);
        GameWindow::press({Key_Right});
        QTRY_COMPARE(app.movesSoFar(), "RRDLU");
        GameWindow::press({Key_Right});
        QCOMPARE(app.movesSoFar(), "RRDLUR");
        QTRY_COMPARE(app.movesSoFar(), "RRDLURDLU");
    }

    void aTurnMadeOnAnArrowWaitsUntilTheSnakeIsOffIt()
    {
        GameWindow app;
        app.open("..... >D... .D... ..... ....o");
        // Left would be a reversal as the snake heads now, but is a turn after the arrows.
        GameWindow::press({Key_Right, Key_Left});
        app.tick(3);
        QCOMPARE(app.movesSoFar(), "RDDL");
    }

    void undoHintsAndTheKeptGameKnowThePieces()
    {
        GameWindow app;
        app.open(tourRows, stepwise);
        QTRY_COMPARE(app.label("par"), "12");
        for (const Direction move : movesOf("RRRRRRR"))
            app.session().steer(move);
        app.reopen();
        app.solo->reopenLast();
        QTRY_VERIFY(app.game().hasBox({8, 0}));
        app.session().undo();
        QVERIFY(app.game().hasBox({7, 0}) && app.game().pieces().keys().isEmpty());
        for (int step = 0; step < 3; ++step)
            app.askForHint();
        QTRY_COMPARE(moveLetters(app.session().advisor().hintedMoves()), "RDDLLL");
    }

    void versusOffersItsOwnArenasInPlaceOfALevelWithPieces()
    {
        GameWindow app;
        app.open(">...< ..+.. ..o..");
        app.trigger("versus");
        QCOMPARE(visibleChild<QPushButton>(*app.window, "arena")->text(), "All arenas");
    }
};

BEANSNAKE_SUITE(QApplication, PiecesInPlayTest)
#include "PiecesInPlayTest.moc"
