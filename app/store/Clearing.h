#pragma once

namespace beansnake {

struct PlayerData;

// Clearing only moves scores, records, stars and best runs out of sight, in their own files. Taking
// it back merges them with whatever has been played since, so neither step loses anything.

void clearResults(PlayerData &data);
bool hasClearedResults(PlayerData &data);
void bringBackResults(PlayerData &data);

} // namespace beansnake
