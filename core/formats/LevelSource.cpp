#include "core/formats/LevelSource.h"

#include "core/formats/code/ShareCode.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace beansnake {

namespace {

constexpr QLatin1String builtinPrefix("builtin:");
constexpr QLatin1String generatedPrefix("generated:");
constexpr QLatin1String quickGameMark("quick-game");
constexpr QLatin1String classicMark("classic-game");

QString suffixFor(int member)
{
    return member > 0 ? u'#' + QString::number(member) : QString();
}

} // namespace

LevelSource LevelSource::named(const QString &argument)
{
    if (argument.startsWith(builtinPrefix))
        return builtin(argument.mid(builtinPrefix.size()));
    if (QFileInfo::exists(argument))
        return file(argument);
    static const QRegularExpression numbered("#0*([1-9][0-9]{0,8})$");
    const QRegularExpressionMatch number = numbered.match(argument);
    const QString whole = argument.chopped(number.capturedLength());
    return (isShareCode(whole) && !QFileInfo::exists(whole) ? text(whole) : file(whole))
        .withMember(number.capturedView(1).toInt());
}

LevelSource LevelSource::fromStored(const QString &text)
{
    if (text == quickGameMark)
        return {Kind::QuickGame};
    if (text.section(u':', 0, 0) == classicMark)
        return {Kind::Classic, text.section(u':', 1)};
    if (text.startsWith(generatedPrefix))
        return {Kind::Generated, text.mid(generatedPrefix.size())};
    return text.isEmpty() ? LevelSource() : named(text);
}

QString LevelSource::stored() const
{
    if (kind == Kind::QuickGame)
        return quickGameMark;
    if (kind == Kind::Classic)
        return value.isEmpty() ? QString(classicMark) : classicMark + u':' + value;
    if (kind == Kind::Generated)
        return generatedPrefix + value;
    if (kind == Kind::Text && (value.size() > longestStored - 4 || !isShareCode(value)))
        return {};
    return kind == Kind::Builtin ? builtinPrefix + value : value + suffixFor(member);
}

LevelSource LevelSource::absolute() const
{
    return kind == Kind::File ? file(QFileInfo(value).absoluteFilePath()).withMember(member)
                              : *this;
}

QString LevelSource::shortName() const
{
    return kind == Kind::File ? QFileInfo(value).fileName() + suffixFor(member) : stored();
}

} // namespace beansnake
