#pragma once

#include "core/art/Theme.h"
#include "core/formats/LevelPack.h"
#include "core/formats/code/Packing.h"
#include "core/game/Playback.h"
#include "core/io/Background.h"
#include "core/io/FileError.h"

#include <QCoreApplication>
#include <QStandardPaths>

class QWidget;

namespace beansnake {

class WebPage;

/// Ways to hand something to someone else. They work in the background and tell the window's user.
/// It is a small value, of which each piece of work keeps a copy.
class Sharing
{
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    enum class Form : std::uint8_t { Code, File, Page };

    /// The sender may be nameless.
    Sharing(QWidget *window, const Theme &theme, const QString &sender);

    QWidget *window() const { return m_window; }
    const Theme &theme() const { return m_theme; }

    /// These three first say if any of it has an error or cannot be won.
    void copyLevel(const Level &level, const QString &title) const;
    void exportPage(const Level &level, const QString &title) const;
    void sendPack(const LevelPack &pack, Form form) const;
    /// These two leave out the level's solution, which would spoil them.
    void copyChallenge(const Replay &run, const QString &title, const QString &lineAbove) const;
    void copyPosition(const Replay &run, const QString &title) const;
    void copyPicture(const Level &level, const QString &title) const;
    void exportPicture(const Level &level, const QString &title) const;
    /// Asks for the stretch first.
    void exportGif(const Playback &run, const QString &title) const;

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
        /// It cannot leave in that form.
        QStringList refusals;
    };

    struct FileKind
    {
        QString dialogTitle;
        QString filter;
        QLatin1String suffix;
        QStandardPaths::StandardLocation place;
    };

    using Make = std::function<Read<QByteArray>(const GoOn &)>;

    /// The function gives the levels, on another thread.
    void check(int count, const std::function<Checked()> &gather,
               const std::function<void(const Pack &)> &send) const;
    /// What it is and from whom, how to open it, and the code.
    void copy(const Shareable &thing, const QString &what, const QString &lineAbove = {}) const;
    void savePage(const WebPage &page, const QString &title, qsizetype levelCount) const;
    /// Asks where, and then makes it in the background, in that many parts.
    void save(const FileKind &kind, const QString &title, qsizetype parts, const Make &make) const;
    Replay toSend(Replay run) const;
    /// Whoever made it, or else the sender.
    QString from(const QString &author) const;

    QWidget *m_window;
    Theme m_theme;
    QString m_sender;
};

} // namespace beansnake
