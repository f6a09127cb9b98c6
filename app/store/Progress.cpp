#include "app/store/Progress.h"

namespace beansnake {

void Progress::addWin(const QString &key, int moves, int par)
{
    m_file.change([=](QJsonObject &data) {
        QJsonObject levels = data["levels"].toObject();
        QJsonObject entry = levels[key].toObject();
        for (const auto &[name, value] : {std::pair("fewestMoves", moves), {"par", par}}) {
            const int known = entry.value(name).toInt();
            if (value > 0 && (known <= 0 || value < known))
                entry[name] = value;
        }
        levels[key] = entry;
        data["levels"] = levels;
    });
}

int Progress::streak(QDate today) const
{
    int days = starsOn(today) > 0 ? 1 : 0;
    for (QDate day = today.addDays(-1); starsOn(day) > 0; day = day.addDays(-1))
        ++days;
    return days;
}

int Progress::stars(const QString &key, int par) const
{
    constexpr int longestPar = 10'000'000;
    const QJsonValue entry = m_file.data()["levels"][key];
    if (!entry.isObject())
        return 0;
    return starsFor(std::max(0, entry["fewestMoves"].toInt()),
                    std::clamp(par > 0 ? par : entry["par"].toInt(), 0, longestPar));
}

} // namespace beansnake
