#pragma once

#include "core/art/Theme.h"
#include "core/io/FileError.h"

#include <QCoreApplication>

class QWidget;

namespace beansnake {

/// Ways to hand a level to someone else. They work in the background and tell the window's user.
class Sharing
{
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    static void copyAsCode(QWidget *window, const Level &level);
    static void exportPicture(QWidget *window, const Level &level, const Theme &theme,
                              const QString &title);
    /// Says why a pasted text is no level: in passing if it is nothing like one, as after a slip.
    static void refusePasted(QWidget *window, const FileError &error);
    /// A file dialog's filter for everything that can be opened as a level.
    static QString levelFilter();
};

} // namespace beansnake
