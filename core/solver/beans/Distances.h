#pragma once

#include "core/solver/beans/BeanGraph.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// The fewest moves from anywhere to each bean, bodies aside.
///
/// Where memory allows they are *sided*: they know that the snake cannot turn back, and tell apart
/// the four sides by which a bean is entered or left. In corridors that makes a great difference.
/// Otherwise a bean has one side and headings are ignored.
class Distances
{
public:
    static constexpr int unreachable = 65'535;

    /// Nothing if the tables would be too large, or the budget ends.
    static std::optional<Distances> measure(const BeanGraph &graph, Budget &budget);

    int sides() const { return m_sides; }
    /// What the distances depend on: the arc, or just its node.
    int placeOf(int arc) const { return m_sides == 1 ? arc / 4 : arc; }
    int placeCount() const { return m_places; }

    int toSide(int place, int bean, int side) const
    {
        return m_toSide[qsizetype{bean * m_sides + side} * m_places + place];
    }
    int toBean(int arc, int bean) const;
    /// A *port* is one side of one bean: bean * sides() + side. This is symmetrical.
    int between(int port, int otherPort) const { return m_between[port * m_ports + otherPort]; }

private:
    void measureFrom(const BeanGraph &graph, int port);

    int m_sides = 1;
    int m_places = 0;
    int m_ports = 0;
    std::vector<quint16> m_toSide;
    std::vector<quint16> m_between;
};

} // namespace beansnake
