#include "app/store/Progress.h"

namespace beansnake {

namespace {

constexpr auto helpedMark = "helped";
constexpr auto revealedMark = "revealed";

} // namespace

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

QDateTime Progress::movedOn() const
{
    return QDateTime::fromString(m_file.data()["movedOn"].toString(), Qt::ISODateWithMs);
}

void Progress::moveOn()
{
    m_file.change([now = QDateTime::currentDateTimeUtc()](QJsonObject &data) {
        data["movedOn"] = now.toString(Qt::ISODateWithMs);
    });
}

// Days are marked for not counting, so that those which were stored without a mark still count.
void Progress::addWinOn(QDate day, int moves, int par)
{
    m_file.change([key = keyOf(day), moves](QJsonObject &data) {
        QJsonObject marks = data.value("uncounted").toObject();
        if (marks.value(key) == revealedMark)
            return;
        if (moves > 0)
            marks.remove(key);
        else if (!data.value("levels")[key].isObject())
            marks[key] = helpedMark;
        data["uncounted"] = marks;
    });
    // Another release may have had another puzzle that day, whose moves do not go with this par.
    const int knownPar = m_file.data()["levels"][keyOf(day)]["par"].toInt();
    if (knownPar > 0 && knownPar != par) {
        if (starsFor(moves, par) <= starsOn(day))
            return;
        m_file.change([key = keyOf(day)](QJsonObject &data) {
            QJsonObject levels = data["levels"].toObject();
            levels.remove(key);
            data["levels"] = levels;
        });
    }
    addWin(keyOf(day), moves, par);
}

void Progress::reveal(QDate day)
{
    if (countsForStreak(day))
        return;
    m_file.change([key = keyOf(day)](QJsonObject &data) {
        QJsonObject marks = data.value("uncounted").toObject();
        marks[key] = revealedMark;
        data["uncounted"] = marks;
    });
}

bool Progress::countsForStreak(QDate day) const
{
    return starsOn(day) > 0 && m_file.data()["uncounted"][keyOf(day)].isUndefined();
}

int Progress::streak(QDate today) const
{
    int days = countsForStreak(today) ? 1 : 0;
    for (QDate day = today.addDays(-1); countsForStreak(day); day = day.addDays(-1))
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
