#include "app/store/Clearing.h"

#include "app/store/PlayerData.h"

#include <QJsonArray>

namespace beansnake {

namespace {

std::array<SharedJson *, 3> filesOf(PlayerData &data)
{
    return {&data.scores.file(), &data.progress.file(), &data.records.file()};
}

QJsonValue merged(const QString &key, const QJsonValue &one, const QJsonValue &other)
{
    if (one.type() != other.type())
        return one.isUndefined() ? other : one;
    if (one.isObject()) {
        QJsonObject both = one.toObject();
        for (const QString &name : other.toObject().keys())
            both[name] = merged(name, both.value(name), other[name]);
        return both;
    }
    if (one.isArray()) {
        QJsonArray both = one.toArray();
        std::ranges::copy(other.toArray(), std::back_inserter(both));
        return both;
    }
    if (!one.isDouble())
        return one;
    // The other numbers are counts of moves.
    return key == "attempts" || key == "beans" ? one.toDouble() + other.toDouble()
           : key == "longest"                  ? std::max(one.toDouble(), other.toDouble())
                                               : std::min(one.toDouble(), other.toDouble());
}

} // namespace

void clearResults(PlayerData &data)
{
    for (SharedJson *file : filesOf(data)) {
        file->change([](QJsonObject &content) {
            const QJsonValue earlier = content.take(clearedKey);
            QJsonObject results;
            for (const QString &key : content.keys()) {
                if (content.value(key).isObject())
                    results[key] = content.take(key);
            }
            content[clearedKey] = merged({}, results, earlier);
        });
    }
    data.bestRuns.setCleared(true);
}

bool hasClearedResults(PlayerData &data)
{
    return std::ranges::any_of(filesOf(data), [](const SharedJson *file) {
        return !file->data()[clearedKey].toObject().isEmpty();
    });
}

void bringBackResults(PlayerData &data)
{
    for (SharedJson *file : filesOf(data)) {
        file->change([](QJsonObject &content) {
            const QJsonValue cleared = content.take(clearedKey);
            content = merged({}, content, cleared).toObject();
        });
    }
    data.bestRuns.setCleared(false);
}

} // namespace beansnake
