#pragma once

#include "core/art/Theme.h"
#include "core/formats/LevelPack.h"
#include "core/formats/code/Packing.h"
#include "core/io/FileError.h"

#include <QCoreApplication>

class QWidget;

namespace beansnake {

/// Ways to hand a level to someone else. They work in the background and tell the window's user.
class Sharing
{
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    enum class Form : std::uint8_t { Code, File };

    /// These two first say if any of it has an error or cannot be won.
    static void copyAsCode(QWidget *window, const Level &level);
    static void sendPack(QWidget *window, const LevelPack &pack, Form form);
    /// The run and its level, less the solution, which would spoil the race.
    static void copyChallenge(QWidget *window, Replay run, const QString &lineAbove);
    static void exportPicture(QWidget *window, const Level &level, const Theme &theme,
                              const QString &title);
    /// Says why a pasted text is no level: in passing if it is nothing like one, as after a slip.
    static void refusePasted(QWidget *window, const FileError &error);
    /// A file dialog's filter for everything that can be opened as a level.
    static QString levelFilter();

private:
    /// What is to leave, and a line for each thing that is wrong with it.
    struct Checked
    {
        Pack pack;
        QStringList warnings;
    };

    /// The function gives the levels, on another thread.
    static void check(QWidget *window, int count, const std::function<Checked()> &gather,
                      const std::function<void(const Pack &)> &send);
    static void copy(QWidget *window, const Shareable &thing, const QString &lineAbove = {});
    static void exportPack(QWidget *window, const Pack &pack);
};

} // namespace beansnake
