#pragma once

#include "core/art/Theme.h"
#include "core/formats/json/Json.h"
#include "core/io/Background.h"
#include "core/io/FileError.h"
#include "core/level/Pack.h"
#include "core/solver/search/SolveOptions.h"

#include <QCoreApplication>

namespace beansnake {

class WebArt;

/// One HTML file that plays a level or a pack, in the user's language. It is put together from
/// resources/web.
class WebPage
{
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    /// The title is for what has no name.
    WebPage(const Level &level, const QString &title);
    WebPage(Pack pack, const QString &title);

    /// A line for each level that a page cannot play, with its name and the cause.
    QStringList refusals() const;
    /// There must be no refusals. The budget is for finding the par of a level without a solution,
    /// and GoOn is told how many levels are done.
    Read<QByteArray> html(const Theme &theme, const GoOn &goOn,
                          qint64 budget = defaultBudget) const;

private:
    QString nameOf(qsizetype place) const;
    Json dataOf(qsizetype place, int par, WebArt &art) const;
    static Json scriptTexts();
    QHash<QString, QString> pageTexts() const;
    static QString aimOf(const Level &level);

    Pack m_pack;
    bool m_isPack;
    QString m_title;
};

} // namespace beansnake
