#pragma once

#include "core/game/CellPool.h"
#include "core/level/Random.h"

#include <functional>
#include <optional>

namespace beansnake {

/// Decides where the new beans, walls and gold of a classic game appear.
class BeanSource
{
public:
    virtual ~BeanSource() = default;

    /// One of the free cells, of which there is at least one, or nothing to place no bean.
    virtual std::optional<Cell> nextBean(const CellPool &freeCells) = 0;

    /// The same among the free cells that pass the test, of which there is at least one.
    virtual std::optional<Cell> nextAmong(const CellPool &freeCells,
                                          const std::function<bool(Cell)> &mayTake)
    {
        return nextBean(freeCells.where(mayTake));
    }
};

class RandomBeans final : public BeanSource
{
public:
    explicit RandomBeans(std::uint64_t seed)
        : m_random(seed)
    {
    }

    std::optional<Cell> nextBean(const CellPool &freeCells) override
    {
        return freeCells.cells().at(m_random.below(freeCells.cells().size()));
    }

private:
    Random m_random;
};

/// For questions about a level that must not depend on luck.
class NoBeans final : public BeanSource
{
public:
    std::optional<Cell> nextBean(const CellPool & /*freeCells*/) override { return std::nullopt; }
};

} // namespace beansnake
