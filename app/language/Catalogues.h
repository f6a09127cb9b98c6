#pragma once

#include <QStringList>

namespace beansnake {

/// The codes of the languages built into the program, such as "zh_CN".
QStringList catalogueCodes();
QString cataloguePath(const QString &code);

} // namespace beansnake
