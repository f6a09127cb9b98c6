#pragma once

#include <QList>
#include <QMap>

namespace beansnake {

/// Orders of the beans, joined where they begin alike. A *node* stands for the beans eaten so far,
/// and the root is 0.
class OrderTree
{
public:
    /// The node of every beginning that no order here has.
    static constexpr int unknown = -1;

    int after(int node, int bean) const
    {
        return node == unknown ? unknown : m_nodes[node].children.value(bean, unknown);
    }
    /// Whether every order that begins so is here.
    bool isFull(int node) const { return node != unknown && m_nodes[node].isFull; }

    /// Takes an order of all the beans, and returns whether it is new.
    bool add(const QList<int> &order)
    {
        QList<int> path{0};
        for (const int bean : order) {
            if (after(path.last(), bean) == unknown) {
                m_nodes[path.last()].children.insert(bean, static_cast<int>(m_nodes.size()));
                m_nodes.emplace_back();
            }
            path.append(after(path.last(), bean));
        }
        const bool isNew = !isFull(path.last());
        for (int beansLeft = 0; !path.isEmpty(); ++beansLeft) {
            Node &node = m_nodes[path.takeLast()];
            node.isFull =
                std::ranges::count_if(node.children, [&](int child) { return isFull(child); })
                == beansLeft;
        }
        return isNew;
    }

private:
    struct Node
    {
        QMap<int, int> children;
        bool isFull = false;
    };

    std::vector<Node> m_nodes{1};
};

} // namespace beansnake
