#include "core/io/IniFile.h"

#include "core/io/SafeFile.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryFile>

namespace beansnake {

// QSettings only reads. On a full disk it would leave an empty file and report success.

namespace {

constexpr int largestIniMiB = 16;

QStringList linesOf(const Read<QByteArray> &bytes)
{
    const QString text = bytes ? QString::fromUtf8(*bytes).trimmed() : QString();
    return text.isEmpty() ? QStringList() : text.split(u'\n');
}

std::optional<FileError> writeLines(const QString &path, const QStringList &lines)
{
    return writeFile(path, lines.join(u'\n').toUtf8() + '\n');
}

/// QSettings knows no # comments, and reads on into the next line after an open quote or a final
/// backslash.
bool runsOn(const QString &line)
{
    static const QRegularExpression whole(R"(^(?:[^"\\;]++|\\.|"(?:[^"\\]++|\\.)*+")*+(?:;|$))");
    return !line.trimmed().contains(whole);
}

QString spelling(const QVariant &value)
{
    if (value.typeId() == QMetaType::QByteArray)
        return "@ByteArray(" + value.toByteArray().toHex(' ').prepend(' ').replace(' ', "\\x")
               + ')';
    static const QRegularExpression plain(R"(\A[\w./:+-]*\z)");
    QStringList texts = value.typeId() == QMetaType::QStringList ? value.toStringList()
                                                                 : QStringList(value.toString());
    for (QString &text : texts) {
        if (text.startsWith(u'@'))
            text.prepend(u'@');
        if (!text.contains(plain))
            text = u'"'
                   + text.replace(u'\\', "\\\\")
                         .replace(u'"', "\\\"")
                         .replace(u'\n', "\\n")
                         .replace(u'\r', "\\r")
                   + u'"';
    }
    return texts.join(", ");
}

void setValue(QStringList &lines, const QString &key, const QVariant &value)
{
    const QString section =
        u'[' + (key.contains(u'/') ? key.section(u'/', 0, 0) : "General") + u']';
    const QString name = key.section(u'/', -1);
    qsizetype end = -1;
    QString current = "[General]";
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        current = line.startsWith(u'[') ? line : current;
        if (current == section && line.section(u'=', 0, 0).trimmed() == name)
            lines.removeAt(index--);
        if (current == section && !line.isEmpty())
            end = index + 1;
    }
    if (end < 0)
        end = (lines << section).size();
    lines.insert(end, name + u'=' + spelling(value));
}

} // namespace

QVariantMap readIniFile(const QString &path)
{
    if (const QFileInfo info(path); !info.isFile() || info.size() > largestIniMiB * bytesPerMiB)
        return {};
    // QSettings reads only files, so it is shown a copy without the lines that would mislead it.
    QStringList lines = linesOf(readFile(path, largestIniMiB));
    QTemporaryFile copy;
    const bool isCopied = lines.removeIf(runsOn) > 0 && copy.open()
                          && copy.write(lines.join(u'\n').toUtf8()) >= 0 && copy.flush();
    const QSettings file(isCopied ? copy.fileName() : path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : file.allKeys())
        values.insert(QString(key).remove(QChar::ByteOrderMark), file.value(key));
    return values;
}

bool mendIniFile(const QString &path)
{
    static const QRegularExpression sound(R"(^\s*+($|[#;]|\[.*\]|[^\[=]+=))");
    const QStringList lines = linesOf(readFile(path, largestIniMiB));
    const QStringList kept = lines.filter(sound);
    // A copy, so that a disk too full for the mended file loses no setting.
    return kept != lines && QFile::copy(path, asidePath(path)) && !writeLines(path, kept);
}

std::optional<FileError> updateIniFile(const QString &path, const QVariantMap &changes)
{
    constexpr int longestWaitMs = 1'000;
    QDir().mkpath(QFileInfo(path).path());
    // Not the ".lock" that QSettings takes. Losing a race is better than losing the change.
    QLockFile lock(path + ".writing");
    lock.setStaleLockTime(longestWaitMs / 2);
    lock.tryLock(longestWaitMs);

    const Read<QByteArray> bytes = readFile(path, largestIniMiB);
    if (!bytes && bytes.error().code != cause::notFound)
        return bytes.error();
    QStringList lines = linesOf(bytes);
    for (const auto &[key, value] : changes.asKeyValueRange())
        setValue(lines, key, value);
    return writeLines(path, lines);
}

} // namespace beansnake
