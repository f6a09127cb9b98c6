#include "editor/files/Recovery.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/JsonCauses.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace beansnake {

namespace {

constexpr int delayMs = 1'500;
constexpr int originVersion = 1;

QString beside(const QString &path, const char *suffix)
{
    return path.chopped(levelSuffix.size()) + suffix;
}

void removeCopy(const QString &path)
{
    QFile::remove(path);
    QFile::remove(beside(path, ".origin"));
}

} // namespace

Recovery::Recovery(const LevelDocument &document, const QString &folder)
    : m_document(document)
    , m_path(folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + levelSuffix)
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, [this] { write(m_document.level()); });
    connect(&document, &LevelDocument::changed, this, &Recovery::schedule);
    connect(&document, &LevelDocument::statusChanged, this, &Recovery::schedule);
}

QList<Recovery::Leftover> Recovery::leftovers(const QString &folder)
{
    QList<Leftover> found;
    for (const QFileInfo &copy :
         QDir(folder).entryInfoList({"*.json"}, QDir::Files | QDir::Readable, QDir::Time)) {
        const QString path = copy.filePath();
        const auto lock = claimLock(beside(path, ".lock"));
        if (!lock)
            continue;
        const Read<LevelFile> file = loadLevel(LevelSource::file(path));
        const Read<QByteArray> bytes = readFile(beside(path, ".origin"), 1);
        const QJsonObject note = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
        if (note["version"].toInt() > originVersion
            || (!file && file.error().code == cause::newerVersion))
            found.append({.path = path, .isNewer = true});
        else if (file)
            found.append({path,
                          lock,
                          file->level,
                          false,
                          {note["path"].toString(), note["fingerprint"].toString().toLatin1(),
                           note["hasComments"].toBool(), note["importedFrom"].toString()}});
        else if (setAside(path)) // so that it is neither lost nor offered at every start
            found.append({path});
    }
    return found;
}

void Recovery::throwAway(const Leftover &leftover)
{
    std::ignore = moveToTrash(leftover.path);
    removeCopy(leftover.path);
}

void Recovery::adopt(const Leftover &leftover)
{
    discard();
    m_path = leftover.path;
    m_lock = leftover.lock;
}

void Recovery::discard()
{
    m_delay.stop();
    m_writer.waitForDone();
    if (m_lock)
        removeCopy(m_path);
    m_lock.reset();
}

bool Recovery::keepNow(const Level &level)
{
    write(level);
    m_writer.waitForDone();
    return m_isWritten;
}

void Recovery::schedule()
{
    // A running delay is left alone, or steady drawing would put the copy off for ever.
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::write(const Level &level)
{
    if ((!m_lock || !m_lock->isLocked()) && QDir().mkpath(QFileInfo(m_path).path()))
        m_lock = claimLock(beside(m_path, ".lock"));
    const Origin &origin = m_document.origin();
    const QJsonObject note{{"version", originVersion},
                           {"path", origin.path},
                           {"fingerprint", QString(origin.fingerprint)},
                           {"hasComments", origin.hasComments},
                           {"importedFrom", origin.importedFrom}};
    m_writer.start([this, note, level, path = m_path] {
        m_isWritten = !writeFile(beside(path, ".origin"), QJsonDocument(note).toJson())
                      && !saveLevel(path, level);
        if (!m_isWritten && !std::exchange(m_hasFailed, true))
            emit failed();
    });
}

} // namespace beansnake
