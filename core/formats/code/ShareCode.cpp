#include "core/formats/code/ShareCode.h"

#include "core/formats/code/CodeCauses.h"
#include "core/formats/code/MovesTail.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/PackJson.h"
#include "core/io/SafeFile.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace beansnake {

namespace {

/// No punctuation, which chat programs turn into italics, links and dashes.
constexpr std::string_view codeDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr qsizetype blockBytes = 8;
constexpr qsizetype blockDigits = 11;
constexpr qsizetype sizeBytes = 3;
constexpr qsizetype headerBytes = sizeBytes + 4;

/// Its size, a checksum, the content, and zeros up to a whole block.
QByteArray sealed(const QByteArray &content, int version)
{
    // So that a code with another version's label fails.
    const QByteArray salt = version > 1 ? QByteArray::number(version) : QByteArray();
    QByteArray bytes(4, '\0');
    qToBigEndian(static_cast<quint32>(content.size()), bytes.data());
    bytes = bytes.last(sizeBytes)
            + QCryptographicHash::hash(content + salt, QCryptographicHash::Sha256)
                  .first(headerBytes - sizeBytes)
            + content;
    return bytes.leftJustified((bytes.size() + blockBytes - 1) / blockBytes * blockBytes, '\0');
}

QString toDigits(const QByteArray &bytes)
{
    QString digits(bytes.size() / blockBytes * blockDigits, u'0');
    for (qsizetype block = 0; block < bytes.size() / blockBytes; ++block) {
        auto value = qFromBigEndian<quint64>(bytes.constData() + block * blockBytes);
        for (qsizetype place = blockDigits - 1; place >= 0; --place, value /= codeDigits.size())
            digits[block * blockDigits + place] =
                QLatin1Char(codeDigits[value % codeDigits.size()]);
    }
    return digits;
}

QString labelled(const QByteArray &bytes, int version)
{
    return QString("beansnake%1-").arg(version) + toDigits(bytes);
}

/// A block too large for its bytes wraps round, which comparing with toDigits() then shows.
QByteArray fromDigits(QStringView digits)
{
    QByteArray bytes(digits.size() / blockDigits * blockBytes, '\0');
    for (qsizetype block = 0; block < digits.size() / blockDigits; ++block) {
        quint64 value = 0;
        for (const QChar digit : digits.sliced(block * blockDigits, blockDigits))
            value = value * codeDigits.size() + codeDigits.find(digit.toLatin1());
        qToBigEndian(value, bytes.data() + block * blockBytes);
    }
    return bytes;
}

/// Word processors and input methods turn the hyphen into a dash, a minus or a look-alike.
QString withPlainHyphens(QString text)
{
    static const QRegularExpression dashes(
        R"((?i)(?<=snake[0-9])\s*+[\p{Pd}\x{AD}\x{2D7}\x{2043}\x{2053}\x{207B}\x{208B}\x{2212}\x{2500}\x{2501}\x{2796}\x{30FC}\x{FF70}]++)");
    return text.replace(dashes, "-");
}

/// Without what mail programs put into a long word: breaks, quote marks and invisible hints.
QString withoutBreaks(QStringView text)
{
    QString joined = text.toString();
    joined.removeIf([](QChar character) {
        return character.isSpace() || character.category() == QChar::Other_Format
               || QStringView(u">|=\\").contains(character);
    });
    return joined;
}

/// The digits may run on into the words that follow the code.
Read<QByteArray> unsealed(QStringView digits, int version)
{
    const QByteArray bytes = fromDigits(digits);
    if (bytes.isEmpty())
        return FileError{cause::codeCutOff};
    const qsizetype size = qFromBigEndian<quint32>(bytes.constData()) >> 8U;
    if (headerBytes + size > bytes.size())
        return FileError{cause::codeCutOff};
    const QByteArray content = bytes.sliced(headerBytes, size);
    if (!digits.startsWith(toDigits(sealed(content, version))))
        return FileError{cause::codeAltered};
    return content;
}

/// The rest is what follows the code.
FoundCode opened(const QString &code, const QByteArray &content, int version, const QString &rest,
                 qint64 &room)
{
    std::optional<Shareable> thing = unpacked(content, version, room);
    if (!thing)
        return {code, room > 0 ? FileError{cause::codeAltered} : tooLarge(maxPackMiB)};
    const auto *level = std::get_if<Level>(&*thing);
    if (const auto tail = level != nullptr ? readMovesTail(*level, rest, room) : std::nullopt)
        return {code + tail->text, tail->win ? Read<Shareable>(*tail->win) : tail->win.error()};
    return {code, std::move(*thing)};
}

} // namespace

Read<QString> shareCodeOf(const Shareable &thing)
{
    if (const auto error = oversizeOf(thing))
        return *error;
    const int version = codeVersionOf(thing);
    const QString code = labelled(sealed(packed(thing), version), version);
    if (code.size() >= maxLevelMiB * bytesPerMiB)
        return tooLarge(maxLevelMiB);
    return code;
}

Read<QList<FoundCode>> findShareCodes(QStringView text)
{
    // Phones capitalise the first letter. The digits are only looked at, since the start of the
    // next code may be among them.
    static const QRegularExpression start("(?i)beansnake([0-9]{1,4})-(?=([0-9A-Za-z]*+))");
    // Twice, as a soft hyphen would go with the breaks, and a break may lie within the label.
    const QString joined = withPlainHyphens(withoutBreaks(withPlainHyphens(text.toString())));
    QList<FoundCode> codes;
    qint64 room = maxPackMiB * bytesPerMiB;
    for (const QRegularExpressionMatch &match : start.globalMatch(joined)) {
        const int version = match.capturedLength(1) == 1 ? match.capturedView(1).toInt() : 0;
        const Read<QByteArray> content =
            version >= 1 && version <= newestLevelVersion
                ? unsealed(match.capturedView(2), version)
                : FileError{.code = cause::codeVersion, .found = match.captured(1)};
        const QString code = content ? labelled(sealed(*content, version), version)
                                     : match.captured() + match.captured(2);
        const QString rest = match.captured(2).mid(code.size() - match.capturedLength());
        // The same level may come again with other moves.
        const auto isKnown = [&codes](const QString &word) {
            return std::ranges::find(codes, word, &FoundCode::text) != codes.end();
        };
        if (isKnown(code) && !rest.startsWith("moves"))
            continue;
        const FoundCode found = content ? opened(code, *content, version, rest, room)
                                        : FoundCode{code, content.error()};
        if (isKnown(found.text))
            continue;
        if (codes.size() == packSizeRange.max)
            return FileError{.code = cause::tooManyCodes, .range = packSizeRange};
        codes.append(found);
    }
    // A quotation may show only the beginning of a code that is also there in full.
    const QList<FoundCode> all = codes;
    codes.removeIf([&all](const FoundCode &code) {
        constexpr int labelAndChecksum = 11 + blockDigits;
        return !code.content && std::ranges::any_of(all, [&](const FoundCode &other) {
            return other.content
                   && other.text.startsWith(code.text.left(labelAndChecksum), Qt::CaseInsensitive);
        });
    });
    return codes;
}

bool isShareCode(const QString &text)
{
    static const QRegularExpression whole(R"((?i)^\s*beansnake\d+-(?:beansnake\d+-|[\sa-z\d])*+$)");
    return whole.match(withPlainHyphens(text)).hasMatch();
}

} // namespace beansnake
