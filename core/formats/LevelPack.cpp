#include "core/formats/LevelPack.h"

#include "core/formats/BuiltinLevels.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace beansnake {

bool LevelPack::hasReceived(const LevelSource &level) const
{
    return received.contains(QFileInfo(level.path()).fileName());
}

QString LevelPack::title() const
{
    if (kind == Kind::Builtin)
        return translatedLevelText(name);
    if (kind == Kind::Loose)
        return QCoreApplication::translate("LevelPack", "My Levels");
    if (isReplaced)
        return QCoreApplication::translate("LevelPack", "%1 (replaced)").arg(name);
    return name.trimmed().isEmpty() ? QCoreApplication::translate("LevelPack", "Received Levels")
                                    : name;
}

LevelPack LevelPack::of(const PackFile &file, const LevelSource &source)
{
    LevelPack pack{file.pack, Kind::Received};
    const bool isText = source.kind == LevelSource::Kind::Text;
    const LevelSource whole =
        isText && !file.codes.isEmpty() ? LevelSource::text(file.codes) : source.absolute();
    for (int number = 1; number <= file.size(); ++number)
        pack.levels.append(whole.withMember(number));
    return pack;
}

} // namespace beansnake
