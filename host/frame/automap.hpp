#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/fixed.hpp"
#include "base/name.hpp"
#include "frame/screen_point.hpp"

namespace vecdoom {

/// The name under an automap.
struct MapTitle {
  std::string text;
  Name picture;  // the tally's lettering, for a map whose name the WADs do not spell out

  friend bool operator==(const MapTitle&, const MapTitle&) = default;
};

/// What a Scene's automap shows of its map. The lines themselves are the WAD's.
struct Automap {
  /// Each shows all that the one before it does.
  enum class Reveal : uint8_t {
    seen,
    computer_map,  // adds the lines that are not seen yet, in grey
    all_lines,     // the cheat's first step
    all_things,    // and its second
  };

  static constexpr float kLeastSpan = 64;
  static constexpr float kMostSpan = 131072;
  static constexpr size_t kMostMarks = 10;

  /// Bit `n % 32` of word `n / 32` is set if the player has seen linedef `n`.
  std::vector<uint32_t> seen;
  Reveal reveal = Reveal::seen;
  std::optional<MapPoint> centre;  // default: the player
  /// The map units from the picture's top to its bottom. Default: what shows the whole map, whose
  /// middle is then the centre.
  std::optional<float> span;
  bool rotates = false;  // so that the player faces up
  bool has_grid = false;
  bool is_overlay = false;  // the view shows behind it
  bool shows_allies = false;
  std::vector<MapPoint> marks;
  MapTitle title;

  bool has_seen(size_t line) const {
    return line / 32 < seen.size() && (seen[line / 32] >> line % 32 & 1) != 0;
  }

  friend bool operator==(const Automap&, const Automap&) = default;
};

/// From the most important to the least.
enum class MapLineKind : uint8_t {
  player,
  ally,
  red_lock,
  yellow_lock,
  blue_lock,
  other_lock,  // any key, or all of them
  wall,
  teleporter,
  floor_step,
  ceiling_step,
  thing,
  unseen,  // of the computer map, or with no step at all
  grid,
};

struct MapLine {
  ScreenPoint from;
  ScreenPoint to;
  MapLineKind kind = MapLineKind::wall;

  friend bool operator==(const MapLine&, const MapLine&) = default;
};

/// An automap as a Visibility has it: in pixels, and cut to the picture.
struct ProjectedMap {
  std::vector<MapLine> lines;
  std::vector<ScreenPoint> marks;  // all of them, in the order of their numbers
  MapTitle title;

  friend bool operator==(const ProjectedMap&, const ProjectedMap&) = default;
};

}  // namespace vecdoom
