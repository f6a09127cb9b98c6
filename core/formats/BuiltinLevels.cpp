#include "core/formats/BuiltinLevels.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace beansnake {

namespace {

QList<LevelPack> readPacks(bool onlyWorlds)
{
    QFile index(":/levels/packs.json");
    if (!index.open(QIODevice::ReadOnly))
        qFatal("The built-in levels were not linked into the program");
    QList<LevelPack> packs;
    const QJsonArray entries = QJsonDocument::fromJson(index.readAll()).array();
    for (const auto &entry : entries) {
        const QJsonObject object = entry.toObject();
        LevelPack pack{
            {object["name"].toString()}, LevelPack::Kind::Builtin, object["id"].toString()};
        // A level of the adventure stands there with its idea, which is for designers.
        for (const QJsonValue level : object["levels"].toArray())
            pack.levels.append(
                LevelSource::builtin(pack.id + u'/' + level["id"].toString(level.toString())));
        if (!onlyWorlds || object["levels"][0].isObject())
            packs.append(pack);
    }
    return packs;
}

} // namespace

const QList<LevelPack> &builtinPacks()
{
    static const QList<LevelPack> packs = readPacks(false);
    return packs;
}

const QList<LevelPack> &adventureWorlds()
{
    static const QList<LevelPack> worlds = readPacks(true);
    return worlds;
}

const LevelPack *builtinPackOf(const LevelSource &source)
{
    for (const LevelPack &pack : builtinPacks()) {
        if (pack.levels.contains(source))
            return &pack;
    }
    return nullptr;
}

QString translatedLevelText(const QString &english)
{
    return QCoreApplication::translate("Levels", english.toUtf8().constData());
}

} // namespace beansnake
