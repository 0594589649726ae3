#pragma once

#include <array>
#include <cstdint>

#include "base/input.hpp"
#include "base/size.hpp"

// What passes between the hook inside the engine and the process that launched it. Both are built
// together, so these are plain structs on a socket that keeps message boundaries.
namespace vecdoom::game {

inline constexpr int kHookSocket = 3;   // the engine inherits its end under this descriptor
inline constexpr int kHookLibrary = 4;  // and the hook's file under this one

/// In the engine's memory.
using Address = uint64_t;

/// From the hook: a tic has run and been drawn, and the engine stands still until it is answered.
struct Halt {
  int32_t process = 0;
  Address data_begin = 0;          // the executable, from its first byte
  Address data_end = 0;            // to the last that its file initializes
  std::array<Address, 8> zones{};  // the largest allocations, which may be Doom's heaps
  Address pixels = 0;              // 0 until a frame has been drawn
  Size size;
  bool holds_mouse = false;
};

/// The answer: run one more tic, with this input.
struct Resume {
  uint32_t count = 0;
  std::array<InputEvent, 32> events;
};

}  // namespace vecdoom::game
