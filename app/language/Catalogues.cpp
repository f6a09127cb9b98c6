#include "app/language/Catalogues.h"

#include <QDir>

namespace beansnake {

QStringList catalogueCodes()
{
    QStringList codes = QDir(":/translations").entryList(QDir::Files, QDir::Name);
    return codes.replaceInStrings("beansnake_", "").replaceInStrings(".qm", "");
}

QString cataloguePath(const QString &code)
{
    return ":/translations/beansnake_" + code + ".qm";
}

} // namespace beansnake
