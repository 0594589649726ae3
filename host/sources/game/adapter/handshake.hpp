#pragma once

#include <array>
#include <cstdint>

#include "base/input.hpp"
#include "base/size.hpp"

// What passes between the adapter inside the engine and the process that launched it. Both are
// built together, so these are plain structs on a socket that keeps message boundaries.
namespace vecdoom::game {

inline constexpr int kAdapterSocket = 3;   // the engine inherits its end under this descriptor
inline constexpr int kAdapterLibrary = 4;  // and the adapter's file under this one
inline constexpr int kAdapterSound = 5;    // and a pipe for its sound under this one

/// Set in the environment of an engine whose sound is mixed a tic at a time, and not played.
inline constexpr const char* kSoundByTicVariable = "VECDOOM_SOUND_BY_TIC";

/// Set in the environment of a network game, whose engine must keep time with its peers.
inline constexpr const char* kRealTimeVariable = "VECDOOM_REAL_TIME";

/// The screen on which the engine gathers the players: a letter and a colour for each cell.
inline constexpr Size kTextScreenSize{80, 25};

/// In the engine's memory.
using Address = uint64_t;

/// Where the engine's executable is loaded.
struct ProgramImage {
  Address begin = 0;
  Address variables = 0;  // the writable part: first what the file initializes,
  Address zeroed = 0;     // then what starts as zero
  Address end = 0;
  Address original = 0;  // a copy of the initialized variables from before any DeHackEd patch
};

/// Pages of the engine's that are a System V segment, which the launcher can read in place.
struct SharedPages {
  int32_t segment = -1;
  Address begin = 0;
  uint64_t size = 0;
};

/// From the adapter: the engine stands still until it is answered.
struct Halt {
  static constexpr int32_t kNoSave = -1;

  int32_t process = 0;
  // On our clock every halt is for both. In real time they come apart.
  bool ends_tic = true;
  bool reads_input = true;

  ProgramImage image;
  std::array<Address, 8> zones{};  // the largest allocations, which may be Doom's heaps
  SharedPages shared_zone;         // the first of them
  SharedPages shared_frame;        // which `pixels` points at, if it is of Doom's size
  Address pixels = 0;              // 0 until a frame has been drawn
  Size size;
  Address text_screen = 0;  // 0 unless it is up
  int32_t sound_rate = 0;   // 0 if it has no sound
  bool holds_mouse = false;
  bool takes_text = false;  // the name of a saved game, or chat

  Address options_routine = 0;  // for a menu entry to call: it sets `chose_options`

  // Since the last halt.
  bool chose_options = false;
  int32_t save_result = kNoSave;  // 0, or an errno
};

/// Of the routine behind an entry of the engine's menus.
struct MenuCall {
  Address routine = 0;
  int32_t choice = 0;
  int32_t times = 0;
};

/// The answer: go on, with this input.
struct Resume {
  uint32_t count = 0;
  std::array<InputEvent, 32> events;  // keys, text and the closing of the window
  int32_t mouse_x = 0;
  MenuCall call;
};

}  // namespace vecdoom::game
