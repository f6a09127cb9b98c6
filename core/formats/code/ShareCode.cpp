#include "core/formats/code/ShareCode.h"

#include "core/formats/code/LevelPacking.h"
#include "core/formats/json/LevelJson.h"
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
        return FileError{FileError::Code::CodeCutOff};
    const qsizetype size = qFromBigEndian<quint32>(bytes.constData()) >> 8U;
    if (headerBytes + size > bytes.size())
        return FileError{FileError::Code::CodeCutOff};
    const QByteArray content = bytes.sliced(headerBytes, size);
    if (!digits.startsWith(toDigits(sealed(content, version))))
        return FileError{FileError::Code::CodeAltered};
    return content;
}

} // namespace

Read<QString> shareCodeOf(const Level &level)
{
    if (levelToJson(level).toUtf8().size() > maxLevelMiB * bytesPerMiB)
        return tooLarge(maxLevelMiB);
    const QString code = QString("beansnake%1-").arg(level.version())
                         + toDigits(sealed(packLevel(level), level.version()));
    if (code.size() >= maxLevelMiB * bytesPerMiB)
        return tooLarge(maxLevelMiB);
    return code;
}

std::optional<Read<Level>> findShareCode(QStringView text)
{
    // Phones capitalise the first letter. The digits are only looked at, since the start of the
    // next code may be among them.
    static const QRegularExpression start("(?i)beansnake([0-9]{1,4})-(?=([0-9A-Za-z]*+))");
    const QString joined = withoutBreaks(text);
    std::optional<Read<Level>> failure;
    for (const QRegularExpressionMatch &match : start.globalMatch(joined)) {
        const int version = match.capturedLength(1) == 1 ? match.capturedView(1).toInt() : 0;
        const Read<QByteArray> content =
            version >= 1 && version <= newestLevelVersion
                ? unsealed(match.capturedView(2), version)
                : FileError{.code = FileError::Code::CodeVersion, .found = match.captured(1)};
        if (!content) {
            failure = failure.value_or(content.error());
            continue;
        }
        if (std::optional<Level> level = unpackLevel(*content, version))
            return std::move(*level);
        return FileError{FileError::Code::CodeAltered};
    }
    return failure;
}

bool isShareCode(const QString &text)
{
    static const QRegularExpression whole(R"((?i)^\s*beansnake\d+-[\sa-z\d]*+$)");
    return whole.match(text).hasMatch();
}

} // namespace beansnake
