#include "app/language/Catalogues.h"
#include "tests/support/AllWindows.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QApplication>

using namespace beansnake;

namespace {

void use(Editor &program, const QString &language, ThemeId theme = ThemeId::Garden)
{
    program.settings.overridePreferences({.muted = true, .language = language, .theme = theme});
    QCoreApplication::processEvents();
}

} // namespace

class LiveSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { steadyLetterOutlines(); }

    void aLiveSwitchEqualsAFreshStart_data()
    {
        QTest::addColumn<QString>("language");
#ifdef __SANITIZE_ADDRESS__
        // A tour takes several times as long here. A plain build goes through them all.
        const QStringList codes{"ar", "en", "zh_CN"};
#else
        const QStringList codes = catalogueCodes();
#endif
        for (const QString &code : codes)
            QTest::newRow(qPrintable(code)) << code;
    }

    void aLiveSwitchEqualsAFreshStart()
    {
        QFETCH(QString, language);
        const QString other = language == "en" ? "zh_CN" : "en";
        // Other dialogs block the way to the settings, so the language cannot change under them.
        const auto staysOpen = [](const QString &screen) {
            return !screen.contains("dialog") || screen.startsWith("settings");
        };
        QMap<QString, QStringList> fresh;
        {
            Editor program(touredRows, {}, language);
            visitEveryScreen(program, [&](const QString &screen, QWidget &window) {
                fresh[screen] = allTexts(window);
                QVERIFY(staysOpen(screen) || window.windowModality() == Qt::ApplicationModal);
            });
        }
        Editor program(touredRows, {}, other);
        visitEveryScreen(program, [&](const QString &screen, QWidget &window) {
            if (!staysOpen(screen))
                return;
            use(program, language);
            const QStringList live = allTexts(window);
            use(program, other);
            QStringList differing = live + fresh[screen];

            differing.removeIf([&](const QString &text) {
                return live.contains(text) == fresh[screen].contains(text);
            });
            QCOMPARE(screen + differing.join(" | "), screen);
            QVERIFY(window.isLeftToRight());
        });
    }

    void aLiveThemeEqualsAFreshOne()
    {
        QMap<QString, QImage> fresh;
        const QStringList screens{"ready", "home", "classic", "sprint", "browser", "match"};
        for (const ThemeId start : {ThemeId::Lcd, ThemeId::Garden}) {
            Editor program(touredRows);
            use(program, "en", start);
            visitEveryScreen(program, [&](const QString &screen, QWidget &window) {
                if (!screens.contains(screen))
                    return;
                window.activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(&window));
                use(program, "en", ThemeId::Lcd);
                settle();
                const QImage picture = window.grab().toImage();
                use(program, "en", start);
                QVERIFY2(fresh.value(screen, picture) == picture, qPrintable(screen));
                fresh[screen] = picture;
            });
        }
        QCOMPARE(fresh.size(), screens.size());
    }
};

BEANSNAKE_SUITE(QApplication, LiveSettingsTest)
#include "LiveSettingsTest.moc"
