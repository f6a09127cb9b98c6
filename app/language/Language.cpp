#include "app/language/Language.h"

#include "app/language/Catalogues.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace beansnake {

std::optional<QString> Language::match(const QString &name)
{
    const QLocale wanted(name);
    std::optional<QString> best;
    for (const QString &code : catalogueCodes()) {
        const QLocale offered(code);
        if (offered.language() == wanted.language()
            && (!best || offered.script() == wanted.script()))
            best = code;
    }
    return best;
}

QString Language::systemCode()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const auto code = match(name))
            return *code;
    }
    return "en";
}

QString Language::nativeName(const QString &code)
{
    //: The name of this catalogue's own language, as its speakers write it.
    constexpr auto name = QT_TRANSLATE_NOOP("Language", "English");
    // Qt's names, such as "American English", would add a country.
    QTranslator catalogue;
    const QString translated =
        catalogue.load(cataloguePath(code)) ? catalogue.translate("Language", name) : QString();
    return translated.isEmpty() ? name : translated;
}

void Language::use(const QString &code)
{
    const QString resolved = match(code).value_or(systemCode());
    if (resolved == m_code)
        return;
    m_code = resolved;
    const QLocale locale =
        resolved == match(QLocale::system().name()) ? QLocale::system() : QLocale(resolved);
    // The keys, the portals and the score's display have Western digits, as has this Arabic region.
    QLocale::setDefault(
        locale.zeroDigit() == "0" ? locale : QLocale(QLocale::Arabic, QLocale::UnitedArabEmirates));

    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(&m_own);
    if (m_qt.load("qtbase_" + resolved, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(cataloguePath(resolved)))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace beansnake
