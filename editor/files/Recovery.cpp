#include "editor/files/Recovery.h"

#include "core/formats/LevelFile.h"
#include "core/io/SafeFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace beansnake {

namespace {

constexpr int delayMs = 1'500;

std::unique_ptr<QLockFile> tryLock(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path);
    // Stale only when its process is gone, however old it is.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(const LevelDocument &document, QString folder, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_folder(std::move(folder))
    , m_id(QUuid::createUuid().toString(QUuid::Id128))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &LevelDocument::changed, this, &Recovery::schedule);
    connect(&document, &LevelDocument::statusChanged, this, &Recovery::schedule);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

QStringList Recovery::leftovers(const QString &folder)
{
    QStringList ids;
    for (const QFileInfo &copy : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (tryLock(copy.dir().filePath(copy.completeBaseName() + ".lock")))
            ids.append(copy.completeBaseName());
    }
    return ids;
}

std::optional<Recovery::Leftover> Recovery::read(const QString &id) const
{
    const QString path = pathOf(id, ".json");
    const Read<LevelFile> file = loadLevel(path);
    if (!file) {
        // Set aside, so that it is neither lost nor offered at every start.
        setAside(path);
        return std::nullopt;
    }
    const Read<QByteArray> note = readFile(pathOf(id, ".origin"), 1);
    const QJsonObject origin = QJsonDocument::fromJson(note ? *note : QByteArray()).object();
    return Leftover{file->level,
                    {origin["path"].toString(), origin["fingerprint"].toString().toLatin1(),
                     origin["hasComments"].toBool(), origin["importedFrom"].toString()},
                    QFileInfo(path).lastModified()};
}

void Recovery::adopt(const QString &id)
{
    discard();
    if (auto lock = tryLock(pathOf(id, ".lock"))) {
        m_lock = std::move(lock);
        m_id = id;
    }
}

void Recovery::throwAway(const QString &id)
{
    QFile::moveToTrash(pathOf(id, ".json"));
    remove(id);
}

void Recovery::remove(const QString &id)
{
    m_writer.waitForDone();
    QFile::remove(pathOf(id, ".json"));
    QFile::remove(pathOf(id, ".origin"));
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_lock)
        remove(m_id);
    m_lock.reset();
}

void Recovery::schedule()
{
    // A running delay is left alone, or steady drawing would put the copy off for ever.
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::write()
{
    if (!m_lock && QDir().mkpath(m_folder))
        m_lock = tryLock(pathOf(m_id, ".lock"));
    const Origin &origin = m_document.origin();
    const QJsonObject note{{"version", 1},
                           {"path", origin.path},
                           {"fingerprint", QString(origin.fingerprint)},
                           {"hasComments", origin.hasComments},
                           {"importedFrom", origin.importedFrom}};
    m_writer.start([this, note, level = m_document.level(), id = m_id] {
        const bool hasError = writeFile(pathOf(id, ".origin"), QJsonDocument(note).toJson())
                              || saveLevel(pathOf(id, ".json"), level);
        if (hasError && !m_hasFailed.exchange(true))
            emit failed();
    });
}

QString Recovery::pathOf(const QString &id, const char *suffix) const
{
    return m_folder + u'/' + id + suffix;
}

} // namespace beansnake
