#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frame/scene.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {

/// A map drawn line by line. Its nodes come from zdbsp, so walls are split as in real maps.
class FloorPlan {
 public:
  struct Corner {
    int x = 0;
    int y = 0;
  };

  struct Sector {
    int floor = 0;
    int ceiling = 128;
    std::string floor_flat = "FLOOR";
    std::string ceiling_flat = "CEILING";
    int light = 192;
    int special = 0;
    int tag = 0;
  };

  struct Line {
    int front = 0;  // the sector to the right, going from corner to corner
    std::optional<int> back;
    std::string texture = "WALL";  // across a one-sided line, or above and below an opening
    std::string grate = "-";
    int flags = 0;
    int special = 0;
    Corner offset;
    int tag = 0;
  };

  /// A line that gives the sectors with its tag something of its own sector or side.
  struct Control {
    int special = 0;
    int tag = 0;
    Sector sector;
    std::string upper = "-";
    std::string middle = "-";
    std::string lower = "-";
    Corner offset;
  };

  /// Returns the sector's number.
  int add(const Sector& sector);

  /// Lines from each corner to the next.
  void path(const std::vector<Corner>& corners, const Line& line);

  /// A box whose lines have their front inside, or outside.
  void room(Corner low, Corner high, const Line& line);
  void pillar(Corner low, Corner high, const Line& line);

  /// A small room far out of sight, one of whose lines is the control. Returns its sector's number.
  int add_control(const Control& control);

  /// As E1M1. The options are zdbsp's.
  WadFile build(std::string_view options = {}) const;

 private:
  WadFile file_{{{"E1M1", ""},
                 {"THINGS", ""},
                 {"LINEDEFS", ""},
                 {"SIDEDEFS", ""},
                 {"VERTEXES", ""},
                 {"SECTORS", ""}}};
};

/// A view of E1M1 with no things, from 41 above the floor.
Scene view_from(double x, double y, double degrees);

Thing thing_at(std::string_view sprite, double x, double y);

}  // namespace vecdoom::test
