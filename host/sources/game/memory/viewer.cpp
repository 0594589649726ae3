#include "sources/game/memory/viewer.hpp"

#include <algorithm>

namespace vecdoom::game {

const PlayerBody& ViewerFinder::find(std::span<const PlayerBody> players) {
  // The renderer's pointer is not set until it has drawn the level.
  constexpr int kSearches = 3;
  if (players.size() == 1) {
    local_ = players[0].player;
    return players[0];
  }
  if (searches_ < kSearches) search(players);

  Address viewer = local_;
  for (const Pointer pointer : pointers_) {
    if (const auto now = memory_.at<Address>(pointer.variable); now != local_) viewer = now;
  }
  const auto found = std::ranges::find(players, viewer, &PlayerBody::player);
  return found != players.end() ? *found : players[0];
}

void ViewerFinder::search(std::span<const PlayerBody> players) {
  ++searches_;
  pointers_ = globals_.pointers_into(players.front().player, players.back().player + 1);
  local_ = std::ranges::max_element(players, {}, [&](const PlayerBody& body) {
             return std::ranges::count(pointers_, body.player, &Pointer::target);
           })->player;
  std::erase_if(pointers_, [&](Pointer pointer) { return pointer.target != local_; });
}

}  // namespace vecdoom::game
