#pragma once

#include <QTranslator>

#include <optional>

namespace beansnake {

/// Installs the program's catalogue and Qt's own for one language at a time.
class Language
{
public:
    /// The code of the built-in language for a name such as "zh", "zh-Hans" or "en_GB".
    static std::optional<QString> match(const QString &name);
    /// The first of the system's languages that is built in, or else English.
    static QString systemCode();
    /// In that language itself, so that it can be found from any other.
    static QString nativeName(const QString &code);

    /// An empty code follows the system.
    void use(const QString &code);

private:
    QString m_code;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace beansnake
