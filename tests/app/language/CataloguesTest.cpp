#include "app/language/Catalogues.h"

#include "app/language/Language.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace beansnake;

namespace {

/// Its placeholders, and a mark for each mnemonic.
QStringList slotsIn(const QString &text)
{
    static const QRegularExpression slot(R"(%L?[1-9n]|&(?=\w))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : slot.globalMatch(text)) {
        if (match.captured() == "&" || !found.contains(match.captured()))
            found.append(match.captured());
    }
    found.sort();
    return found;
}

} // namespace

/// That no text is missing or obsolete is checked by translations/Update.cmake.
class CataloguesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTextIsFinishedAndKeepsItsPlaceholders()
    {
        QCOMPARE(catalogueCodes(), QStringList({"ar", "de", "en", "es", "fr", "ja", "pt_BR", "ru",
                                                "zh_CN", "zh_TW"}));
        for (const QString &code : catalogueCodes()) {
            QXmlStreamReader xml(
                fileContents(SOURCE_DIR "/translations/beansnake_" + code + ".ts"));
            QString source;
            bool hasPlurals = false;
            int texts = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message")
                    hasPlurals = xml.attributes().hasAttribute("numerus");
                else if (xml.name() == u"source")
                    source = xml.readElementText();
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(code + ": " + source));
                if (xml.name() == (hasPlurals ? u"numerusform" : u"translation")) {
                    const QString text = xml.readElementText();
                    QVERIFY2(!text.isEmpty() && slotsIn(text) == slotsIn(source),
                             qPrintable(code + ": " + text + " for " + source));
                    ++texts;
                }
            }
            QVERIFY(!xml.hasError() && texts > 0);
        }
    }

    void aSystemsLanguageFindsItsCatalogue()
    {
        for (const auto &[name, code] : {std::pair("zh_HK", "zh_TW"),
                                         {"zh-Hant", "zh_TW"},
                                         {"zh_SG", "zh_CN"},
                                         {"zh", "zh_CN"},
                                         {"de_AT", "de"},
                                         {"pt_PT", "pt_BR"},
                                         {"ar_SA", "ar"},
                                         {"es-419", "es"},
                                         {"ja_JP", "ja"}})
            QCOMPARE(Language::match(name), code);
        QStringList names;
        for (const QString &code : catalogueCodes())
            names.append(Language::nativeName(code));
        QCOMPARE(
            names.join(u' '),
            "العربية Deutsch English Español Français 日本語 Português Русский 简体中文 繁體中文");
    }

    void numbersAndPluralsAreLocal()
    {
        Language language;
        const auto beans = [](int count) {
            return QCoreApplication::translate("beansnake::MatchPanel", "%Ln bean(s)", nullptr,
                                               count);
        };
        language.use("de");
        QCOMPARE(beans(1) + ", " + beans(12'345), "1 Bohne, 12.345 Bohnen");
        QCOMPARE(QLocale().toString(QDate(2026, 12, 25), QLocale::ShortFormat), "25.12.26");
        language.use("ar");
        QCOMPARE(QLocale().toString(12'345), "12,345");
        language.use("en");
        QCOMPARE(beans(1) + ", " + beans(12'345), "1 bean, 12,345 beans");
    }
};

BEANSNAKE_SUITE(QApplication, CataloguesTest)
#include "CataloguesTest.moc"
