#include "core/formats/PackFolders.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"

#include <QCollator>
#include <QDir>
#include <QSet>

namespace beansnake {

namespace {

constexpr auto formatName = "beansnake-pack-index";
constexpr int formatVersion = 1;

struct Index
{
    PackTexts texts;
    QStringList order;
    QStringList received;
};

QString indexPath(const QString &folder)
{
    return folder + u'/' + PackFolders::indexName;
}

QString fileNameOf(const LevelSource &level)
{
    return QFileInfo(level.path()).fileName();
}

Read<Index> readIndex(const QString &folder)
{
    const Read<QByteArray> bytes = readFile(indexPath(folder), maxLevelMiB);
    const Read<JsonTree> tree = bytes ? parseJson(*bytes) : bytes.error();
    if (!tree)
        return tree.error();
    JsonFields fields{JsonValue(*tree)};
    fields.takeHeader(formatName, formatVersion);
    const auto takeNames = [&fields](const QString &key) {
        QStringList names;
        if (const std::optional<JsonValue> list = fields.take(key)) {
            for (const JsonValue name : fields.toList(*list, key))
                names.append(fields.toText(name, key));
        }
        return names;
    };
    const Index index{takePackTexts(fields), takeNames("order"), takeNames("received")};
    return fields.error() ? Read<Index>(*fields.error()) : index;
}

/// So that "2" comes before "10". The C locale cannot do that.
QCollator naturalOrder()
{
    QCollator collator(QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    return collator;
}

PackFolders::Failure rename(const QString &from, const QString &to)
{
    QFile file(from);
    if (file.rename(to))
        return std::nullopt;
    return FileError{.code = FileError::Code::CannotWrite, .found = file.errorString()};
}

QString unusedLike(const LevelSource &level, const QString &folder)
{
    const QString same = folder + u'/' + fileNameOf(level);
    return QDir().mkpath(folder) && !QFile::exists(same)
               ? same
               : unusedPath(folder, QFileInfo(same).completeBaseName(), levelSuffix);
}

Read<LevelSource> saveAsNew(const QString &folder, const Level &level)
{
    const QString path = unusedPath(folder, level.name, levelSuffix);
    if (const auto error = saveLevel(path, level))
        return *error;
    return LevelSource::file(path);
}

} // namespace

PackFolders::PackFolders(const QString &levelFolder)
    : m_root(QDir(levelFolder).absolutePath())
{
}

QList<LevelPack> PackFolders::all() const
{
    QList<LevelPack> packs;
    for (const QString &name : QDir(m_root).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        packs.append(at(m_root + u'/' + name));
    std::ranges::stable_sort(packs, naturalOrder(), &LevelPack::name);
    packs.prepend(at(m_root));
    return packs;
}

LevelPack PackFolders::at(const QString &folder) const
{
    const Read<Index> stored = readIndex(folder);
    const Index index = stored ? *stored : Index();
    LevelPack pack{index.texts, folder == m_root ? LevelPack::Kind::Loose : LevelPack::Kind::Folder,
                   folder};
    if (pack.name.trimmed().isEmpty() && folder != m_root)
        pack.name = limited(QFileInfo(folder).fileName(), maxNameLength);

    // A name may begin with a dot, but "._" marks what macOS leaves beside a copied file.
    QSet<QString> files;
    for (const QString &name : QDir(folder).entryList(QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        if (name.endsWith(levelSuffix, Qt::CaseInsensitive) && !name.endsWith(replaySuffix)
            && !name.startsWith("._"))
            files.insert(name);
    }
    // The index only picks among the files, so no name in it leads out of the folder.
    QStringList names;
    for (const QString &name : index.order) {
        if (files.remove(name))
            names.append(name);
    }
    QStringList others = files.values();
    others.sort();
    std::ranges::stable_sort(others, naturalOrder(), [](const QString &name) {
        return QStringView(name).chopped(levelSuffix.size());
    });
    for (const QString &name : names + others)
        pack.levels.append(LevelSource::file(folder + u'/' + name));
    pack.received = index.received;
    return pack;
}

LevelPack PackFolders::packOf(const LevelSource &level) const
{
    if (level.path().isEmpty())
        return {};
    const QFileInfo folder(QFileInfo(level.path()).absolutePath());
    return folder.filePath() == m_root || folder.path() == m_root ? at(folder.filePath())
                                                                  : LevelPack();
}

QString PackFolders::unusedName(const QString &name) const
{
    const QList<LevelPack> packs = all();
    for (int number = 2;; ++number) {
        QString numbered =
            limited(name, maxNameLength - 10) + " (" + QString::number(number) + u')';
        if (std::ranges::find(packs, numbered, &LevelPack::name) == packs.end())
            return numbered;
    }
}

Read<QString> PackFolders::create(const PackTexts &texts) const
{
    const QString folder = unusedPath(m_root, texts.name, {});
    if (const Failure error = store({texts, LevelPack::Kind::Folder, folder})) {
        QDir().rmdir(folder);
        return *error;
    }
    return folder;
}

PackFolders::Failure PackFolders::store(const LevelPack &pack)
{
    QDir().mkpath(pack.id);
    if (const Read<Index> before = readIndex(pack.id);
        !before && before.error().code != FileError::Code::NotFound) {
        if (before.error().code == FileError::Code::NewerVersion || !setAside(indexPath(pack.id)))
            return before.error();
    }
    QStringList order;
    QStringList received;
    for (const LevelSource &level : pack.levels) {
        order.append(fileNameOf(level));
        if (pack.received.contains(order.last()))
            received.append(order.last());
    }
    using enum Json::Layout;
    const Json::Members members = Json::Members{{"format", formatName}, {"version", formatVersion}}
                                  + packTextsToJson(pack)
                                  + Json::Members{{"order", Json::list(order, {}, OneALine)},
                                                  {"received", Json::list(received, {}, Spaced)}};
    return writeFile(indexPath(pack.id), Json::object(members, OneALine).toUtf8());
}

Read<LevelSource> PackFolders::add(const QString &folder, const Level &level, bool isReceived) const
{
    Read<LevelSource> saved = saveAsNew(folder, level);
    if (const Failure error = saved ? append(*saved, isReceived) : std::nullopt)
        return *error;
    return saved;
}

Read<LevelSource> PackFolders::move(const LevelSource &level, const QString &folder) const
{
    const LevelPack from = packOf(level);
    if (from.id == folder)
        return level;
    const LevelSource moved = LevelSource::file(unusedLike(level, folder));
    if (const Failure error = rename(level.path(), moved.path()))
        return *error;
    if (const Failure error = append(moved, from.hasReceived(level)))
        return *error;
    return moved;
}

PackFolders::Failure PackFolders::append(const LevelSource &level, bool isReceived) const
{
    LevelPack pack = packOf(level);
    pack.levels.removeAll(level);
    pack.levels.append(level);
    pack.received.removeAll(fileNameOf(level));
    if (isReceived)
        pack.received.append(fileNameOf(level));
    return store(pack);
}

PackFolders::Failure PackFolders::fill(const QString &folder, const Pack &pack) const
{
    LevelPack filled = at(folder);
    QList<LevelSource> places(pack.levels.size());
    QList<LevelSource> replaced;
    for (const LevelSource &source : std::as_const(filled.levels)) {
        const Read<LevelFile> file = loadLevel(source);
        qsizetype place = file ? pack.levels.indexOf(file->level) : -1;
        while (place >= 0 && places[place] != LevelSource())
            place = pack.levels.indexOf(file->level, place + 1);
        if (place >= 0)
            places[place] = source;
        else
            replaced.append(source);
    }
    // The new ones first, so that a full disk leaves every old level in the pack.
    for (qsizetype place = 0; place < places.size(); ++place) {
        if (places[place] != LevelSource())
            continue;
        const Read<LevelSource> saved = saveAsNew(folder, pack.levels[place]);
        if (!saved)
            return saved.error();
        places[place] = *saved;
        filled.received.append(fileNameOf(*saved));
    }
    for (const LevelSource &source : std::as_const(replaced)) {
        if (Failure error =
                rename(source.path(), unusedLike(source, folder + u'/' + replacedFolder)))
            return error;
    }
    return store({pack, filled.kind, folder, places, filled.received});
}

} // namespace beansnake
