#include "core/formats/LevelSource.h"

#include "core/formats/code/ShareCode.h"

#include <QFileInfo>

namespace beansnake {

namespace {

constexpr QLatin1String builtinPrefix("builtin:");
constexpr QLatin1String quickGameMark("quick-game");
constexpr QLatin1String classicMark("classic-game");

} // namespace

LevelSource LevelSource::named(const QString &argument)
{
    if (argument.startsWith(builtinPrefix))
        return builtin(argument.mid(builtinPrefix.size()));
    return isShareCode(argument) && !QFileInfo::exists(argument) ? text(argument) : file(argument);
}

LevelSource LevelSource::fromStored(const QString &text)
{
    if (text == quickGameMark)
        return {Kind::QuickGame};
    if (text == classicMark)
        return {Kind::Classic};
    return text.isEmpty() ? LevelSource() : named(text);
}

QString LevelSource::stored() const
{
    if (kind == Kind::QuickGame)
        return quickGameMark;
    if (kind == Kind::Classic)
        return classicMark;
    return kind == Kind::Builtin ? builtinPrefix + value : value;
}

LevelSource LevelSource::absolute() const
{
    return kind == Kind::File ? file(QFileInfo(value).absoluteFilePath()) : *this;
}

QString LevelSource::shortName() const
{
    return kind == Kind::File ? QFileInfo(value).fileName() : stored();
}

} // namespace beansnake
