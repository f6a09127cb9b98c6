#pragma once

#include "core/formats/LevelFile.h"
#include "core/io/Background.h"
#include "editor/files/EditorContext.h"
#include "editor/files/FileWatch.h"
#include "editor/files/Opened.h"
#include "editor/files/Recovery.h"

#include <QMessageBox>

namespace beansnake {

/// Opens and saves a document, asking whatever must be asked so that nothing is lost.
class LevelFiles : public QObject
{
    Q_OBJECT

public:
    LevelFiles(LevelDocument &document, EditorContext context, QWidget *window);

    /// The level's name, or its file's, or "Untitled".
    QString title() const;
    QStringList recentFiles() const;
    void setRecentFiles(const QStringList &paths);
    Recovery &recovery() { return m_recovery; }

    /// Asks about unsaved work; false if the user cancels or saving fails.
    bool mayDiscard();
    bool mayClose();
    void askToOpen();
    /// By their pictures.
    void askToPick(const QList<LevelPack> &packs);
    /// Reads in the background, and asks about unsaved work only once that has worked.
    void open(const LevelSource &source);
    /// Reads the file again, as a step that can be undone.
    void reload();
    /// With the author whose name was last typed.
    Level signedLevel(Level level) const;
    bool save();
    bool saveAs();
    /// Under the level's name, at the end of the pack.
    bool saveInto(const QString &packFolder);
    /// Where a level without a file is saved by default.
    void suggestPack(const QString &folder) { m_packFolder = folder; }
    /// Returns whether the user took the copy, deleted it, or put the question off.
    QMessageBox::ButtonRole offerRecovery(const Recovery::Leftover &leftover);

signals:
    void saved(const QString &path);
    /// Its file is elsewhere, gone, or back.
    void moved();

private:
    void adopt(const Opened &opened, const LevelSource &source);
    void refuse(const FileError &error, const LevelSource &source);
    bool write(const QString &path);
    /// Asks first if another program has changed the file.
    bool overwrite();
    bool keepAside();
    void reportUnsaved(const QString &path, const FileError &error);
    void noticeOutsideChange();
    void followMove(const QString &path);
    /// If only the level's name has changed in the file, the document takes that name.
    bool followRename();
    QString suggestedPath() const;
    void remember(const QString &path);

    LevelDocument &m_document;
    EditorContext m_context;
    QString m_packFolder;
    /// What its file held when it was last read or written.
    Level m_stored;
    QWidget *m_window;
    Recovery m_recovery;
    FileWatch m_watch;
    Background m_loading;
};

} // namespace beansnake
