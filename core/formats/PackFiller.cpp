#include "core/formats/PackFiller.h"

#include "core/formats/LevelFile.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"

#include <QFileInfo>

namespace beansnake {

PackFiller::PackFiller(const PackFolders &folders, const QString &folder)
    : m_folders(folders)
    , m_pack(folders.at(folder))
    , m_texts(m_pack)
{
}

PackFiller::Failure PackFiller::add(const Level &level, bool isReceived, const QString &title)
{
    if (Failure error = makeRoom())
        return error;
    const QString path = unusedPath(m_pack.id, title.isEmpty() ? level.name : title, levelSuffix);
    if (Failure error = saveLevel(path, level))
        return error;
    append(path, isReceived);
    return std::nullopt;
}

PackFiller::Failure PackFiller::move(const LevelSource &level)
{
    const LevelPack from = packOf(level);
    if (Failure error = from.id == m_pack.id ? Failure() : makeRoom())
        return error;
    if (from.id == m_pack.id) {
        m_placed.append(level);
        return std::nullopt;
    }
    const Read<QString> path = moveInto(m_pack.id, level.path());
    if (!path)
        return path.error();
    append(*path, from.hasReceived(level));
    return std::nullopt;
}

PackFiller::Failure PackFiller::finish(const Failure &earlier)
{
    const Failure error = std::exchange(m_isStored, true) ? Failure() : PackFolders::store(m_pack);
    return earlier ? earlier : error;
}

LevelPack PackFiller::packOf(const LevelSource &level)
{
    const QString folder = QFileInfo(level.path()).path();
    if (!m_sources.contains(folder))
        m_sources.insert(folder, m_folders.packOf(level));
    return m_sources.value(folder);
}

PackFiller::Failure PackFiller::makeRoom()
{
    while (m_pack.hasOrder() && m_pack.levels.size() >= packSizeRange.max) {
        if (Failure error = finish())
            return error;
        PackTexts texts = m_texts;
        texts.name = limited(texts.name, maxNameLength - 10) + " · " + QString::number(++m_part);
        const QList<LevelPack> packs = m_folders.all();
        const auto known = std::ranges::find(packs, texts.name, &LevelPack::name);
        const Read<QString> folder = known != packs.end() ? known->id : m_folders.create(texts);
        if (!folder)
            return folder.error();
        m_pack = m_folders.at(*folder);
    }
    return std::nullopt;
}

void PackFiller::append(const QString &path, bool isReceived)
{
    const LevelSource level = LevelSource::file(path);
    m_pack.levels.append(level);
    m_pack.received.removeAll(level.shortName());
    if (isReceived)
        m_pack.received.append(level.shortName());
    m_placed.append(level);
    m_isStored = false;
}

} // namespace beansnake
