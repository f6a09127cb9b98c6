#include "core/formats/BuiltinLevels.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace beansnake {

namespace {

QList<LevelPack> readPacks()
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
        for (const QString &level : object["levels"].toVariant().toStringList())
            pack.levels.append(LevelSource::builtin(pack.id + u'/' + level));
        packs.append(pack);
    }
    return packs;
}

} // namespace

const QList<LevelPack> &builtinPacks()
{
    static const QList<LevelPack> packs = readPacks();
    return packs;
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
