#include "core/formats/PackFolders.h"

#include "core/formats/LevelFile.h"
#include "core/formats/PackFiller.h"
#include "core/formats/PackUpdate.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"

#include <QCollator>
#include <QDirIterator>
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
    QStringList originals;
};

QString indexPath(const QString &folder)
{
    return folder + u'/' + PackFolders::indexName;
}

bool isLevelName(const QString &name)
{
    // A name may begin with a dot, but "._" marks what macOS leaves beside a copied file.
    return name.endsWith(levelSuffix, Qt::CaseInsensitive) && !name.endsWith(replaySuffix)
           && !name.startsWith("._");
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
    const Index index{takePackTexts(fields), takeNames("order"), takeNames("received"),
                      takeNames("originals")};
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

} // namespace

PackFolders::PackFolders(const QString &levelFolder)
    : m_root(QDir(levelFolder).absolutePath())
{
}

QList<LevelPack> PackFolders::all() const
{
    QList<LevelPack> packs;
    for (const QString &name : QDir(m_root).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = m_root + u'/' + name;
        packs.append(at(folder));
        if (const QString replaced = folder + u'/' + replacedFolder; countWithin(replaced) > 0)
            packs.append(at(replaced));
    }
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
    pack.isReplaced = holdsReplaced(QFileInfo(folder));
    if (pack.name.trimmed().isEmpty() && pack.isReplaced)
        static_cast<PackTexts &>(pack) = at(QFileInfo(folder).path());
    if (pack.name.trimmed().isEmpty() && folder != m_root)
        pack.name = limited(QFileInfo(folder).fileName(), maxNameLength);

    QSet<QString> files;
    for (const QString &name : QDir(folder).entryList(QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        if (isLevelName(name))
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
    pack.originals = index.originals;
    return pack;
}

LevelPack PackFolders::packOf(const LevelSource &level) const
{
    if (level.path().isEmpty())
        return {};
    const QFileInfo folder(QFileInfo(level.path()).absolutePath());
    return folder.filePath() == m_root || folder.path() == m_root || holdsReplaced(folder)
               ? at(folder.filePath())
               : LevelPack();
}

int PackFolders::countWithin(const QString &folder)
{
    int count = 0;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        count += isLevelName(files.nextFileInfo().fileName()) ? 1 : 0;
    return count;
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
        !before && before.error().code != cause::notFound) {
        if (before.error().code == cause::newerVersion || !setAside(indexPath(pack.id)))
            return before.error();
    }
    QStringList order;
    QStringList received;
    const QSet<QString> marked(pack.received.begin(), pack.received.end());
    for (const LevelSource &level : pack.levels) {
        order.append(level.shortName());
        if (marked.contains(order.last()))
            received.append(order.last());
    }
    using enum Json::Layout;
    const Json::Members members =
        Json::Members{{"format", formatName}, {"version", formatVersion}} + packTextsToJson(pack)
        + Json::Members{{"order", Json::list(order, {}, OneALine)},
                        {"received", Json::list(received, {}, Spaced)},
                        {"originals", Json::list(pack.originals, {}, OneALine)}};
    return writeFile(indexPath(pack.id), Json::object(members, OneALine).toUtf8());
}

PackFolders::Failure PackFolders::fill(const QString &folder, const Pack &pack,
                                       const GoOn &goOn) const
{
    return updatePack(at(folder), pack, goOn);
}

Read<LevelSource> PackFolders::add(const QString &folder, const Level &level, bool isReceived) const
{
    PackFiller filler(*this, folder);
    const Failure error = filler.finish(filler.add(level, isReceived));
    return error ? Read<LevelSource>(*error) : filler.placed().first();
}

Read<LevelSource> PackFolders::move(const LevelSource &level, const QString &folder) const
{
    PackFiller filler(*this, folder);
    const Failure error = filler.finish(filler.move(level));
    return error ? Read<LevelSource>(*error) : filler.placed().first();
}

bool PackFolders::holdsReplaced(const QFileInfo &folder) const
{
    return folder.fileName() == replacedFolder && QFileInfo(folder.path()).path() == m_root;
}

} // namespace beansnake
