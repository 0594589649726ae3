#pragma once

#include <optional>
#include <string>

#include "assets/wad/archive.hpp"

namespace vecdoom::game {

/// The lumps that the game plays between its title pictures.
inline constexpr std::array kTitleDemos{Name("DEMO1"), Name("DEMO2"), Name("DEMO3"), Name("DEMO4")};

/// What a demo says of itself, in any format from Doom 1.0's to MBF21's.
struct DemoHeader {
  static constexpr int kDoom12 = 0;  // stands for all versions before 1.4, which wrote no number
  static constexpr int kDoom19 = 109;

  int version = kDoom19;
  /// The rules that it was recorded under. Doom 1.7 to 1.9 leave those to the IWAD.
  std::optional<int> complevel;
  bool has_extension = false;  // a header of dsda-doom's or PrBoom+'s comes before the usual one
  int episode = 1;
  int map = 1;
  size_t tics = 0;  // estimated from its size

  /// Such as "Doom 1.666" or "MBF21".
  std::string recorded_with() const;
};

/// Nothing if these bytes are no demo that any of our engines plays.
std::optional<DemoHeader> read_demo_header(std::string_view bytes);

/// The bytes of a file or of a lump. Throws an Error if there is neither, or if it is no demo.
std::string read_demo(const std::string& demo, const wad::Archive& archive);

}  // namespace vecdoom::game
