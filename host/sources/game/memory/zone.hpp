#pragma once

#include <vector>

#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// An allocation in Doom's heap.
struct Block {
  Address data = 0;
  size_t size = 0;  // which may be a little more than was asked for
  int32_t tag = 0;  // 0 if the block is not in use

  /// Whether an allocation of `wanted` bytes could have given this block.
  bool could_hold(size_t wanted) const;

  friend bool operator==(const Block&, const Block&) = default;
};

/// The block whose data is at `data`, as it is now.
Block block_at(const Memory& memory, Address data);

/// The blocks in use that carry `tag`, in all of the engine's heaps.
std::vector<Block> blocks_tagged(const Memory& memory, const Halt& halt, int32_t tag);

/// A number that changes when the engine allocates.
Address allocation_mark(const Memory& memory, const Halt& halt);

}  // namespace vecdoom::game
