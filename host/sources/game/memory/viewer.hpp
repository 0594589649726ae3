#pragma once

#include "sources/game/memory/globals.hpp"
#include "sources/game/memory/thing_reader.hpp"

namespace vecdoom::game {

/// Tells whose eyes the engine looks through, among the players of one level. The status bar, the
/// messages and the renderer each keep a pointer to a player. As a level starts, all point at the
/// local one; the renderer's then follows the key that watches another.
class ViewerFinder {
 public:
  ViewerFinder(const Memory& memory, const Globals& globals) : memory_(memory), globals_(globals) {}

  const PlayerBody& find(std::span<const PlayerBody> players);

  /// As of the last find().
  Address local_player() const { return local_; }

 private:
  void search(std::span<const PlayerBody> players);

  const Memory& memory_;
  const Globals& globals_;
  int searches_ = 0;
  Address local_ = 0;
  std::vector<Pointer> pointers_;
};

}  // namespace vecdoom::game
