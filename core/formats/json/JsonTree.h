#pragma once

#include "core/formats/json/Json.h"
#include "core/io/FileError.h"

#include <vector>

namespace beansnake {

enum class JsonType : std::uint8_t { Null, Bool, Number, String, Array, Object };

/// Parsed JSON that remembers where each value stood, the order of keys and the spelling of
/// numbers, none of which QJsonDocument does. It is a flat list in the order of the text, so it
/// needs 16 bytes a value.
struct JsonTree
{
    struct Node
    {
        JsonType type = JsonType::Null;
        int begin = 0;
        int end = 0;
        /// The first node after this one's children. An object's children alternate key and value.
        int next = 0;
    };

    QString text;
    std::vector<Node> nodes;
    bool hasComments = false;
    /// The last place that was asked for, and its offset, as a pack can have an error in each
    /// level.
    mutable std::pair<int, Place> lastPlace{0, {1, 1}};
};

/// One value in a JsonTree, which must outlive it.
class JsonValue
{
public:
    explicit JsonValue(const JsonTree &tree, int index = 0)
        : m_tree(&tree)
        , m_index(index)
    {
    }

    JsonType type() const { return node().type; }
    /// Takes time in proportion to the text, so ask only for an error.
    Place place() const;
    /// A string's content, or the spelling of anything else.
    QString text() const;
    /// The value as strict JSON on one line.
    Json toJson() const;
    QList<JsonValue> children() const;

private:
    const JsonTree::Node &node() const { return m_tree->nodes[m_index]; }
    QStringView source() const;

    const JsonTree *m_tree;
    int m_index;
};

} // namespace beansnake
