#include "core/formats/json/JsonParser.h"

#include "core/formats/json/JsonCauses.h"
#include "core/formats/text/TextCauses.h"
#include "core/formats/text/TextDecoding.h"
#include "core/formats/text/TextLines.h"

#include <QSet>

namespace beansnake {

namespace {

/// Each parse function returns false once it has recorded an error.
class Parser
{
public:
    explicit Parser(QString text)
        : m_tree{std::move(text)}
        , m_text(m_tree.text)
    {
    }

    Read<JsonTree> parse();
    QChar firstCharacter() { return QChar(skipBlanks() ? peek() : u'/'); }

private:
    bool atEnd() const { return m_position >= m_text.size(); }
    char16_t peek() const { return atEnd() ? u'\0' : m_text[m_position].unicode(); }
    bool accept(QStringView token);
    bool acceptDigits();
    std::optional<char16_t> acceptHexUnit();
    bool fail(Cause code, int position);
    bool unexpected(Cause code, const QStringList &wanted = {});

    bool skipBlanks();
    bool parseValue(int depth);
    bool parseContainer(QStringView closer, int depth);
    bool parseKey(QSet<QString> &seen, int depth);
    bool parseString();
    bool parseEscape();
    bool parseNumber();

    JsonTree m_tree;
    QStringView m_text;
    int m_position = 0;
    FileError m_error;
};

Read<JsonTree> Parser::parse()
{
    if (!skipBlanks())
        return m_error;
    if (atEnd())
        return FileError{cause::empty};
    // All at once, since growing would hold the largest list twice. Each value follows one of
    // these.
    const auto leadsToValue = [](QChar character) {
        return character == u',' || character == u':' || character == u'[' || character == u'{';
    };
    m_tree.nodes.reserve(std::ranges::count_if(m_text, leadsToValue) + 1);
    if (!parseValue(0) || !skipBlanks() || !(atEnd() || unexpected(cause::expectedEnd)))
        return m_error;
    return std::move(m_tree);
}

bool Parser::accept(QStringView token)
{
    if (peek() != token.front() || !m_text.sliced(m_position).startsWith(token))
        return false;
    m_position += static_cast<int>(token.size());
    return true;
}

bool Parser::acceptDigits()
{
    const int begin = m_position;
    while (peek() >= u'0' && peek() <= u'9')
        ++m_position;
    return m_position > begin;
}

std::optional<char16_t> Parser::acceptHexUnit()
{
    const QStringView digits = m_text.mid(m_position, 4);
    const auto isHex = [](QChar digit) {
        return QStringView(u"0123456789abcdefABCDEF").contains(digit);
    };
    if (digits.size() < 4 || !std::ranges::all_of(digits, isHex))
        return std::nullopt;
    m_position += 4;
    return digits.toUShort(nullptr, 16);
}

bool Parser::fail(Cause code, int position)
{
    m_error.code = code;
    m_error.place = placeOf(m_text, position);
    return false;
}

bool Parser::unexpected(Cause code, const QStringList &wanted)
{
    m_error.found = beansnake::firstCharacter(m_text.mid(m_position));
    m_error.wanted = wanted;
    return fail(code, m_position);
}

bool Parser::skipBlanks()
{
    while (!atEnd()) {
        if (QChar::isSpace(peek()) || invisibleMarks.contains(peek())) {
            ++m_position;
        } else if (accept(u"//") || accept(u"#")) {
            m_tree.hasComments = true;
            while (!atEnd() && peek() != u'\n' && peek() != u'\r')
                ++m_position;
        } else if (accept(u"/*")) {
            m_tree.hasComments = true;
            const qsizetype end = m_text.indexOf(u"*/", m_position);
            if (end < 0)
                return fail(cause::unclosedComment, m_position - 2);
            m_position = static_cast<int>(end) + 2;
        } else {
            break;
        }
    }
    return true;
}

bool Parser::parseValue(int depth)
{
    const std::size_t index = m_tree.nodes.size();
    const int begin = m_position;
    m_tree.nodes.emplace_back();

    JsonType type = JsonType::Null;
    bool ok = true;
    if (accept(u"{")) {
        type = JsonType::Object;
        ok = parseContainer(u"}", depth + 1);
    } else if (accept(u"[")) {
        type = JsonType::Array;
        ok = parseContainer(u"]", depth + 1);
    } else if (accept(u"\"")) {
        type = JsonType::String;
        ok = parseString();
    } else if (accept(u"true") || accept(u"false")) {
        type = JsonType::Bool;
    } else if (!accept(u"null")) {
        type = JsonType::Number;
        ok = parseNumber();
    }
    m_tree.nodes[index] = {type, begin, m_position, static_cast<int>(m_tree.nodes.size())};
    return ok;
}

bool Parser::parseContainer(QStringView closer, int depth)
{
    if (depth > maxJsonDepth) {
        m_error.range.max = maxJsonDepth;
        return fail(cause::tooDeep, m_position - 1);
    }
    QSet<QString> keys;
    while (skipBlanks()) {
        if (accept(closer))
            return true;
        if ((closer == u"}" && !parseKey(keys, depth)) || !parseValue(depth) || !skipBlanks())
            return false;
        if (!accept(u","))
            return accept(closer) || unexpected(cause::expectedToken, {",", closer.toString()});
    }
    return false;
}

bool Parser::parseKey(QSet<QString> &seen, int depth)
{
    if (peek() != u'"')
        return unexpected(cause::expectedKey);
    const int begin = m_position;
    if (!parseValue(depth))
        return false;
    const QString key = JsonValue(m_tree, static_cast<int>(m_tree.nodes.size()) - 1).text();
    if (seen.contains(key)) {
        m_error.key = key;
        return fail(cause::duplicateKey, begin);
    }
    seen.insert(key);
    return skipBlanks() && (accept(u":") || unexpected(cause::expectedToken, {":"}))
           && skipBlanks();
}

bool Parser::parseString()
{
    const int begin = m_position - 1;
    while (!accept(u"\"")) {
        const int position = m_position;
        const char16_t character = peek();
        if (atEnd() || character == u'\n' || character == u'\r')
            return fail(cause::unclosedText, begin);
        ++m_position;
        if ((character < u' ' && character != u'\t') || (character == u'\\' && !parseEscape()))
            return fail(cause::badEscape, position);
    }
    return true;
}

bool Parser::parseEscape()
{
    if (QStringView(u"\"\\/bfnrt").contains(peek())) {
        ++m_position;
        return true;
    }
    const auto unit = accept(u"u") ? acceptHexUnit() : std::nullopt;
    if (!unit || !QChar::isSurrogate(*unit))
        return unit.has_value();
    const auto second = accept(u"\\u") ? acceptHexUnit() : std::nullopt;
    return QChar::isHighSurrogate(*unit) && second && QChar::isLowSurrogate(*second);
}

bool Parser::parseNumber()
{
    accept(u"-");
    bool ok = accept(u"0") || acceptDigits();
    if (ok && accept(u"."))
        ok = acceptDigits();
    if (ok && (accept(u"e") || accept(u"E"))) {
        if (!accept(u"+"))
            accept(u"-");
        ok = acceptDigits();
    }
    return ok || unexpected(cause::expectedValue);
}

} // namespace

Read<JsonTree> parseJson(const QByteArray &bytes)
{
    Read<QString> text = decodeText(bytes);
    if (!text)
        return text.error();
    blankCodeFence(*text);
    return parseJsonText(std::move(*text));
}

Read<JsonTree> parseJsonText(QString text)
{
    return Parser(std::move(text)).parse();
}

QChar firstJsonCharacter(const QString &text)
{
    return Parser(text).firstCharacter();
}

} // namespace beansnake
