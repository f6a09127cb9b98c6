#include "core/pilot/fill/Escape.h"

#include "core/pilot/fill/Flood.h"
#include "core/pilot/fill/Stretcher.h"

namespace beansnake {

namespace {

constexpr int mostEscapeTries = 12;

/// The free cells that the flood reached, nearest first.
Nodes freeCellsOf(const Flood &flood, Nodes body)
{
    std::ranges::sort(body);
    Nodes cells = flood.reached();
    std::erase_if(cells, [&](int node) { return std::ranges::binary_search(body, node); });
    return cells;
}

bool keepsTailStill(const Situation &situation, const Nodes &path)
{
    int length = situation.length();
    int fullLength = situation.fullLength();
    for (const int node : path) {
        fullLength += situation.hasBean(node) ? situation.growth : 0;
        if (tailLeaves(length++, fullLength))
            return false;
    }
    return true;
}

} // namespace

Nodes findEscape(const FloorGraph &floor, const Situation &situation, Random &random,
                 const std::function<bool()> &shouldStop)
{
    const Flood flood(floor, situation, Flood::Tail::Stays, random);
    const auto isBean = [&](int node) { return situation.hasBean(node); };
    const auto longPathTo = [&](int end) {
        Nodes path = stretchedPath(floor, situation, flood.pathTo(end), random);
        path.erase(path.begin());
        return path;
    };

    Nodes longest;
    int tries = 0;
    for (int segment = 0; segment < situation.length() && tries < mostEscapeTries; ++segment) {
        if (!flood.reaches(situation.body[segment]) || shouldStop())
            continue;
        ++tries;
        Nodes path = longPathTo(situation.body[segment]);
        const auto delay = std::ranges::count_if(path, isBean) * situation.growth;
        if (std::ssize(path) >= situation.freeAt(segment) + delay)
            return situation.upToBean(path);
        path.pop_back();
        if (path.size() > longest.size())
            longest = std::move(path);
    }

    const Nodes ends = freeCellsOf(flood, situation.body);
    for (tries = 0; tries < mostEscapeTries && !ends.empty() && !shouldStop(); ++tries) {
        Nodes path = longPathTo(tries == 0 ? ends.back() : ends[random.below(std::ssize(ends))]);
        if (path.size() > longest.size())
            longest = std::move(path);
    }
    return situation.upToBean(longest);
}

Nodes findFinish(const FloorGraph &floor, const Situation &situation, Random &random,
                 const std::function<bool()> &shouldStop)
{
    const int freeCount = floor.openCount() - situation.length();
    if (situation.growthOwed + std::ssize(situation.beans) * situation.growth < freeCount)
        return {};
    const Flood flood(floor, situation, Flood::Tail::Stays, random);
    const Nodes ends = freeCellsOf(flood, situation.body);
    for (int tries = 0;
         tries < 2 * mostEscapeTries && std::ssize(ends) == freeCount && !shouldStop(); ++tries) {
        const int end = ends[random.below(freeCount)];
        Nodes path = stretchedPath(floor, situation, flood.pathTo(end), random);
        path.erase(path.begin());
        if (std::ssize(path) == freeCount && keepsTailStill(situation, path))
            return path;
    }
    return {};
}

} // namespace beansnake
