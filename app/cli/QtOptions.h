#pragma once

#include <QMap>
#include <QStringList>

namespace beansnake {

/// Takes out what is meant for Qt, such as the "-session ID" of a desktop that restores a session.
/// Returns their values by name.
QMap<QString, QString> takeQtOptions(QStringList &arguments);

} // namespace beansnake
