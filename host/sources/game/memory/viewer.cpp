#include "sources/game/memory/viewer.hpp"

#include <algorithm>
#include <set>

namespace vecdoom::game {

const PlayerBody& ViewerFinder::find(std::span<const PlayerBody> players) {
  // The renderer's pointer is not set until it has drawn the level.
  constexpr int kSearches = 3;
  if (players.size() == 1) {
    local_ = players[0].player;
    return players[0];
  }
  if (searches_ < kSearches) search(players);

  for (const Pointer pointer : pointers_) {
    const auto now = memory_.at<Address>(pointer.variable);
    const auto watched = std::ranges::find(players, now, &PlayerBody::player);
    if (now != local_ && watched != players.end()) return *watched;
  }
  const auto local = std::ranges::find(players, local_, &PlayerBody::player);
  return local != players.end() ? *local : players[0];
}

/// The status bar points at many of the local player's counts. A server's packet buffers hold stale
/// copies of some player's address, so it is the fields pointed at that count, not the pointers.
void ViewerFinder::search(std::span<const PlayerBody> players) {
  constexpr Address kFieldsOnStatusBar = 256;  // bytes; every engine's player is longer
  ++searches_;
  pointers_ =
      globals_.pointers_into(players.front().player, players.back().player + kFieldsOnStatusBar);
  std::set<Address> fields;
  for (const Pointer pointer : pointers_) fields.insert(pointer.target);
  local_ = std::ranges::max_element(players, {}, [&](const PlayerBody& body) {
             return std::distance(fields.lower_bound(body.player),
                                  fields.lower_bound(body.player + kFieldsOnStatusBar));
           })->player;
  std::erase_if(pointers_, [&](Pointer pointer) { return pointer.target != local_; });
}

}  // namespace vecdoom::game
