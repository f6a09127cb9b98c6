#include "app/input/Gamepads.h"
#include "app/pages/versus/MatchPage.h"
#include "app/shell/PadRouter.h"
#include "core/ui/UnseenInput.h"
#include "tests/support/GameWindow.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

#define SDL_MAIN_HANDLED
#include "tests/support/Suite.h"

#include <SDL.h>

using namespace beansnake;

namespace {

constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto a = SDL_CONTROLLER_BUTTON_A;
constexpr auto b = SDL_CONTROLLER_BUTTON_B;
constexpr auto start = SDL_CONTROLLER_BUTTON_START;
constexpr auto field = "....... ....... .>..... ....... ....... ......o";

} // namespace

/// The game with SDL's virtual pads.
struct Sofa
{
    explicit Sofa(const QString &platform = "xcb")
        : router(pads, app.settings, platform)
    {
        app.data.scores.setPlayerName("Ada");
    }
    ~Sofa()
    {
        while (SDL_NumJoysticks() > 0 && SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1) == 0) {
        }
    }

    void plugIn()
    {
        pads.poll();
        joysticks.append(SDL_JoystickOpen(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0)));
        poll();
    }

    void poll()
    {
        pads.poll();
        QCoreApplication::sendPostedEvents();
    }

    void hold(int button, bool isDown, int pad = 0)
    {
        poll();
        SDL_JoystickSetVirtualButton(joysticks[pad], button, isDown ? 1 : 0);
        poll();
    }

    void press(std::initializer_list<int> buttons, int pad = 0)
    {
        for (const int button : buttons) {
            hold(button, true, pad);
            hold(button, false, pad);
        }
    }

    void tilt(int xPercent, int yPercent)
    {
        SDL_JoystickSetVirtualAxis(joysticks[0], SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(xPercent * 327));
        SDL_JoystickSetVirtualAxis(joysticks[0], SDL_CONTROLLER_AXIS_LEFTY,
                                   static_cast<Sint16>(yPercent * 327));
        poll();
    }

    GameWindow app;
    QTemporaryDir devices;
    Gamepads pads{devices.path()};
    PadRouter router;
    QList<SDL_Joystick *> joysticks;
};

class GamepadTest : public QObject
{
    Q_OBJECT

private slots:
    void theStickHasADeadZoneAndADiagonalIsOneTurn()
    {
        Sofa sofa;
        sofa.app.open(field, R"("speed": 0)");
        sofa.plugIn();
        sofa.tilt(40, -30);
        QCOMPARE(sofa.app.movesSoFar(), "");
        for (const QPoint wobble : {QPoint(72, 68), {65, 75}, {75, 65}, {62, 78}})
            sofa.tilt(wobble.x(), wobble.y());
        QCOMPARE(sofa.app.movesSoFar(), "R");
        sofa.tilt(20, 95);
        sofa.tilt(0, 0);
        sofa.hold(right, true);
        sofa.press({up});
        QCOMPARE(sofa.app.movesSoFar(), "RDR");
    }

    void fromHomeToTheNextLevelWithoutAKeyboard()
    {
        Sofa sofa;
        const GameWindow &app = sofa.app;
        sofa.app.settings.setPreferences({.rules = {.speed = stepByStep}});
        app.window->showHome();
        sofa.plugIn();
        sofa.press({down, left, left, a});
        QTRY_COMPARE(app.titles().value(0), "First Bite");
        sofa.press({b});
        QVERIFY(app.window->page().isHub());
        sofa.press({down, left, left, a});
        QTRY_COMPARE(app.titles().value(0), "First Bite");
        sofa.press({a});
        QCOMPARE(app.label("cardTitle"), "Steer to start");

        sofa.press({right, right, b});
        QCOMPARE(app.movesSoFar(), "R");
        sofa.press({SDL_CONTROLLER_BUTTON_Y});
        QTRY_VERIFY(app.label("cardText").contains("Y again shows what to do"));
        sofa.press({SDL_CONTROLLER_BUTTON_Y});
        QTRY_COMPARE(app.label("cardTitle"), "Eat this bean next");
        sofa.press({start, down, left, left, left, left, left, left, left, a});
        QCOMPARE(app.game().moves(), 0);

        constexpr std::array<int, 4> dPad{up, right, down, left};
        for (const Direction move : Moves(app.game().level().solution))
            sofa.press({dPad[static_cast<int>(move)]});
        letTimePass(app.model());
        sofa.press({a});
        QCOMPARE(app.window->page().title(), "Open Gates");
    }

    void promptsNameTheDeviceLastUsed()
    {
        Sofa sofa;
        sofa.app.open(field, R"("speed": 0)");
        sofa.plugIn();
        QVERIFY(sofa.app.label("reminder").contains("U undoes"));
        sofa.press({right});
        QCOMPARE(sofa.app.label("reminder"), "D-pad or stick steers · B undoes · X restarts");
        GameWindow::press({Key_Down});
        QTRY_VERIFY(sofa.app.label("reminder").contains("U undoes"));
    }

    void startAndUnpluggingPause()
    {
        Sofa sofa;
        sofa.app.open(field, R"("speed": 1)");
        sofa.plugIn();
        sofa.press({right, start});
        QVERIFY(sofa.app.model().phase() == Phase::Paused);
        sofa.press({start});
        QVERIFY(sofa.app.model().isTicking());
        SDL_JoystickDetachVirtual(0);
        sofa.poll();
        QVERIFY(sofa.app.model().phase() == Phase::Paused);
        QCOMPARE(sofa.app.label("cardText"), "Press P or Space to go on.");
    }

    void eachPadTakesASeat()
    {
        Sofa sofa;
        sofa.app.settings.setVersusSetup({.players = {Skill::Hard, Skill::Easy}});
        sofa.plugIn();
        sofa.app.window->showVersus(*loadChoice(LevelSource::builtin("versus/village-green")));
        sofa.plugIn();
        sofa.press({a, SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER});
        sofa.press({up, start}, 1);
        const auto *page = visibleChild<MatchPage>(*sofa.app.window);
        QVERIFY(page != nullptr);
        const Player first = page->match().players.first();
        QVERIFY(first.name == "Pepper" && first.look == 4 && page->match().players[1].pad == 1);
        GameModel &model = page->model();
        sofa.press({a}, 1);
        while (model.phase() == Phase::Countdown)
            model.tick();
        sofa.press({up}, 0);
        sofa.press({down}, 1);
        model.tick();
        QVERIFY(model.game().snakes()[0].heading() == Direction::Up);
        QVERIFY(model.game().snakes()[1].heading() == Direction::Down);
    }

    void aPadWorksTheSettings()
    {
        Sofa sofa;
        sofa.plugIn();
        sofa.app.trigger("settings");
        QTRY_COMPARE(QApplication::activeWindow(), visibleChild<QDialog>(*sofa.app.window));
        sofa.press({down, right, right, down, right, a});
        sofa.press({up, up, right, right, down, right, down, a, start});
        const Preferences &chosen = sofa.app.settings.preferences();
        QVERIFY(visibleChild<QDialog>(*sofa.app.window) == nullptr);
        QVERIFY(chosen.rules.speed == 1 && chosen.theme == ThemeId::Night);
        QVERIFY(chosen.rules.edges == Edges::Solid);
    }

    void onWaylandAPadOpensNoPopup()
    {
        Sofa sofa("wayland");
        sofa.app.window->showHome();
        sofa.plugIn();
        visibleChild<QPushButton>(*sofa.app.window, "language")->setFocus();
        sofa.press({a});
        const auto *dialog = visibleChild<QDialog>(*sofa.app.window);
        QVERIFY(dialog != nullptr && QApplication::activePopupWidget() == nullptr);
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        QCOMPARE(dialog->findChild<QListWidget *>()->currentItem()->text(), "English");
        sofa.press({down});
        const QString chosen = dialog->findChild<QListWidget *>()->currentItem()->text();
        sofa.press({a});
        QVERIFY(chosen != "English");
        QCOMPARE(Language::nativeName(sofa.app.settings.preferences().language), chosen);
    }

    void onWaylandCopyingWaitsForAKey()
    {
        Sofa sofa("wayland");
        sofa.app.open(field, R"("speed": 0)");
        sofa.plugIn();
        const auto copy = [&](const std::function<void()> &answer) {
            sofa.app.activate();
            sofa.press({right});
            QTimer::singleShot(0, this, [&] {
                QTRY_VERIFY(qobject_cast<QMessageBox *>(QApplication::activeWindow()) != nullptr);
                answer();
            });
            return copyToClipboard(sofa.app.window.get(), "code");
        };
        QVERIFY(!copy([&] { sofa.press({b}); }));
        QCOMPARE(QApplication::clipboard()->text(), "");
        QVERIFY(copy([] { GameWindow::press({Qt::Key_Return}); }));
        QCOMPARE(QApplication::clipboard()->text(), "code");
    }

    void nothingPollsWithoutAPadOrWhileInactive()
    {
        Sofa sofa;
        QTRY_VERIFY(!sofa.pads.isPolling());
        createFile(sofa.devices.filePath("js0"), {});
        QTRY_VERIFY(sofa.pads.isPolling());
        sofa.plugIn();
        emit qApp->applicationStateChanged(Qt::ApplicationInactive);
        QVERIFY(!sofa.pads.isPolling());
        emit qApp->applicationStateChanged(Qt::ApplicationActive);
        QVERIFY(sofa.pads.isPolling());
        SDL_JoystickDetachVirtual(0);
        QTRY_VERIFY(!sofa.pads.isPolling());
    }
};

BEANSNAKE_SUITE(QApplication, GamepadTest)
#include "GamepadTest.moc"
