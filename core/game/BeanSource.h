#pragma once

#include "core/game/CellPool.h"
#include "core/level/Random.h"

#include <QMap>

#include <functional>
#include <optional>

namespace beansnake {

/// One thing that is to appear, by which two games of a level can agree on its place.
struct Spawn
{
    enum class Kind : std::uint8_t { Bean, Wall, Gold };

    Kind kind = Kind::Bean;
    /// A bean's count from 0. For the others, how many beans have been eaten.
    int number = 0;

    auto operator<=>(const Spawn &) const = default;
};

using SpawnPlan = QMap<Spawn, Cell>;

/// Decides where the new beans, walls and gold of a classic game appear.
class BeanSource
{
public:
    virtual ~BeanSource() = default;

    /// One of the free cells, of which there is at least one, or nothing to place no bean.
    virtual std::optional<Cell> nextBean(const CellPool &freeCells, Spawn spawn) = 0;

    /// The same among the free cells that pass the test, of which there is at least one.
    virtual std::optional<Cell> nextAmong(const CellPool &freeCells, Spawn spawn,
                                          const std::function<bool(Cell)> &mayTake)
    {
        return nextBean(freeCells.where(mayTake), spawn);
    }
};

class RandomBeans final : public BeanSource
{
public:
    explicit RandomBeans(std::uint64_t seed)
        : m_random(seed)
    {
    }

    std::optional<Cell> nextBean(const CellPool &freeCells, Spawn /*spawn*/) override
    {
        return freeCells.cells().at(m_random.below(freeCells.cells().size()));
    }

private:
    Random m_random;
};

/// Puts each thing where the plan says if that cell is free, and otherwise on the first free one of
/// its own list of random cells. So games with the same plan or seed agree however they are played.
class PlannedBeans final : public BeanSource
{
public:
    PlannedBeans(std::uint64_t seed, SpawnPlan plan)
        : m_seed(Random(seed).next())
        , m_plan(std::move(plan))
    {
    }

    std::optional<Cell> nextBean(const CellPool &freeCells, Spawn spawn) override
    {
        constexpr int longestList = 200;
        const QSize size = freeCells.boardSize();
        Random random(m_seed + (std::uint64_t(spawn.kind) << 32U) + spawn.number);
        Cell cell = m_plan.value(spawn, {-1, -1});
        for (int tried = 0; tried < longestList && !freeCells.contains(cell); ++tried)
            cell = {random.below(size.width()), random.below(size.height())};
        return freeCells.contains(cell) ? cell
                                        : RandomBeans(random.next()).nextBean(freeCells, spawn);
    }

private:
    std::uint64_t m_seed;
    SpawnPlan m_plan;
};

/// For questions about a level that must not depend on luck.
class NoBeans final : public BeanSource
{
public:
    std::optional<Cell> nextBean(const CellPool & /*freeCells*/, Spawn /*spawn*/) override
    {
        return std::nullopt;
    }
};

} // namespace beansnake
