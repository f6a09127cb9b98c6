#pragma once

#include "core/solver/search/CellGraph.h"

namespace beansnake {

/// Which edges a round must take and which it cannot, with all that follows from each node needing
/// two and from a round not closing early. Choices can be taken back.
class EdgeChoices
{
public:
    enum State : std::uint8_t { Free, In, Out };

    /// What the last choice that failed ran into.
    struct Clash
    {
        bool isShortLoop = false;
        int node = 0;
    };

    explicit EdgeChoices(const CellGraph &graph);

    int operator[](int edge) const { return m_states[edge]; }
    int countAt(int node, State state) const;
    /// Each returns false on a clash, after which choices must be taken back.
    bool begin();
    bool choose(int edge, State state);
    const Clash &clash() const { return m_clash; }
    /// The nodes of the chain of chosen edges through that one.
    std::vector<int> chainThrough(int node) const;

    std::size_t mark() const { return m_trail.size(); }
    void takeBackTo(std::size_t mark);

private:
    void assign(int &place, int value);
    bool set(int edge, State state);
    bool settle();

    const CellGraph &m_graph;
    std::vector<int> m_states;
    /// For the node at one end of a chain, that at the other.
    std::vector<int> m_farEnd;
    int m_inCount = 0;
    std::vector<std::pair<int *, int>> m_trail;
    std::vector<int> m_unsettled;
    Clash m_clash;
};

} // namespace beansnake
