#include "app/pages/play/CardWidget.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QPushButton>

using namespace beansnake;

namespace {

/// The buttons of the panel that the card covers, and the card's own that are cut off.
QString buttonsInTheWay(const GameWindow &app)
{
    settle();
    const Page &page = app.window->page();
    const auto placeOf = [&page](const QWidget &widget) {
        return QRect(widget.mapTo(&page, QPoint()), widget.size());
    };
    const auto *card = visibleChild<CardWidget>(page);
    if (card == nullptr || page.size() != page.minimumSizeHint())
        return "no card on the smallest page";
    QStringList names;
    for (const QPushButton *button : page.findChildren<QPushButton *>()) {
        const bool isInTheWay = card->isAncestorOf(button)
                                    ? button->width() < button->sizeHint().width()
                                    : placeOf(*button).intersects(placeOf(*card));
        if (button->isVisible() && (isInTheWay || !page.rect().contains(placeOf(*button))))
            names.append(button->text());
    }
    if (const QString folder = qEnvironmentVariable("BEANSNAKE_SCREENSHOTS"); !folder.isEmpty())
        app.window->grab().save(
            QString("%1/%2 card %3.png").arg(folder, QTest::currentDataTag(), card->card().title));
    return names.join(", ");
}

} // namespace

class CardDockTest : public QObject
{
    Q_OBJECT

private slots:
    void noCardCoversAButtonInTheSmallestWindow_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *code : {"en", "ru", "ar"})
            QTest::newRow(code) << code;
    }

    void noCardCoversAButtonInTheSmallestWindow()
    {
        QFETCH(QString, language);
        GameWindow app(language);
        app.window->resize(1, 1);
        app.open(">.o.. ..... .....", R"("speed": 1)");
        QCOMPARE(buttonsInTheWay(app), "");
        GameWindow::press({Key_Right, Key_Escape});
        QCOMPARE(buttonsInTheWay(app), "");
        app.window->page().perform(PageAction::Resume);
        while (app.model().phase() != Phase::Finished)
            app.tick();
        QCOMPARE(app.game().state(), GameState::Won);
        QCOMPARE(buttonsInTheWay(app), "");

        app.window->playClassic();
        for (app.session().steer(Direction::Right); app.model().phase() != Phase::Finished;)
            app.tick();
        QCOMPARE(buttonsInTheWay(app), "");

        app.open(">.....< ....... ....... >.....<", R"("speed": 1)");
        app.settings.setVersusSetup(
            {.players = {KeySet::Arrows, KeySet::Wasd, KeySet::Ijkl, KeySet::NumberPad},
             .rules = {},
             .rounds = 2});
        app.trigger("versus");
        app.click("play");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(buttonsInTheWay(app), "");
            GameModel &model = visibleChild<BoardPage>(*app.window)->model();
            for (model.start(); model.phase() != Phase::Finished;)
                model.tick();
            QCOMPARE(buttonsInTheWay(app), "");
            app.window->page().perform(PageAction::NextRound);
        }
    }
};

BEANSNAKE_SUITE(QApplication, CardDockTest)
#include "CardDockTest.moc"
