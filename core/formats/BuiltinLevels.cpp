#include "core/formats/BuiltinLevels.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace beansnake {

namespace {

constexpr QLatin1String builtinPrefix("builtin:");

QList<LevelPack> readPacks()
{
    QFile index(":/levels/packs.json");
    if (!index.open(QIODevice::ReadOnly))
        qFatal("The built-in levels were not linked into the program");
    QList<LevelPack> packs;
    const QJsonArray entries = QJsonDocument::fromJson(index.readAll()).array();
    for (const auto &entry : entries) {
        const QJsonObject object = entry.toObject();
        LevelPack pack{object["id"].toString(), object["name"].toString()};
        for (const QString &level : object["levels"].toVariant().toStringList())
            pack.levelIds.append(pack.id + u'/' + level);
        packs.append(pack);
    }
    return packs;
}

} // namespace

QString LevelPack::sourceOf(const QString &levelId) const
{
    return folder.isEmpty() ? builtinSource(levelId) : folder + u'/' + levelId;
}

const QList<LevelPack> &builtinPacks()
{
    static const QList<LevelPack> packs = readPacks();
    return packs;
}

bool isBuiltin(const QString &source)
{
    return source.startsWith(builtinPrefix);
}

QString builtinSource(const QString &id)
{
    return builtinPrefix + id;
}

std::optional<QString> builtinResource(const QString &source)
{
    const QString id = source.mid(builtinPrefix.size());
    for (const LevelPack &pack : builtinPacks()) {
        if (pack.levelIds.contains(id))
            return ":/levels/" + id + ".json";
    }
    return std::nullopt;
}

QString translatedLevelText(const QString &english)
{
    return QCoreApplication::translate("Levels", english.toUtf8().constData());
}

} // namespace beansnake
