#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/name.hpp"

// The probe is a tiny game of our own, in which every height, light, offset and count is distinct.
// Its map is a row of closed boxes, each a sector with four lines and four sides. This file says
// what is in it and what happens there, and so what calibration expects to find.
namespace vecdoom::game::probe {

/// The probe is run twice, and a variable is known by the pair of values that it has.
struct Variant {
  int episode = 0;
  int map = 0;
  int complevel = 0;  // in an engine that has one
  std::string_view sky;
  int sector_count = 0;  // those past the boxes are unused, as are the sides
  int side_count = 0;
  int texture_count = 0;
  int spare_lumps = 0;
  int monsters = 0, items = 0, secrets = 0;
};

/// Plays a vanilla demo of four players.
inline constexpr Variant kPlayed{3, 17, 2, "SKY2", 59, 211, 613, 71, 29, 43, 37};
/// Records a demo of one player, who dies at once. The rules are MBF's where the engine has them.
inline constexpr Variant kRecorded{1, 23, 11, "SKY3", 83, 307, 457, 139, 41, 53, 67};

/// The maps from MAP01 up to this one can be loaded too.
inline constexpr int kSpareMaps = 8;

inline constexpr int kBoxes = 8;
inline constexpr int kBoxWidth = 96;
inline constexpr int kSides = 4 * kBoxes;

// What each box is for.
inline constexpr int kLampBox = 0, kCollectorBox = 1, kViewerBox = 2, kHangingBox = 4;
inline constexpr int kRisingBox = 6;   // with a corpse on its floor
inline constexpr int kSinkingBox = 7;  // its ceiling sinks over two pillars

// The players. The collector picks up a heap of things, and the viewer, whose view is shown, three
// health bonuses. The other two die at once on harmful floors. The viewer's box is a secret.
inline constexpr int kCollector = 0, kViewer = 2;
inline constexpr std::array kVictims{1, 3};
inline constexpr std::array kBoxOfPlayer{kCollectorBox, 3, kViewerBox, 5};
inline constexpr int kInitialHealth = 19, kInitialBullets = 61;
inline constexpr int kCollectedHealth = 7, kCollectedArmor = 11, kViewerBonuses = 3;

// The script, by the level's clock.
inline constexpr int kPauseAfter = 2, kPauseLength = 5;  // so that this clock parts from others
inline constexpr int kUseTic = 6;                        // starts the floor and the ceiling
inline constexpr int kPickupTic = 8;
/// Four tics after each of these the viewer's pistol flashes. The first shot kills a monster.
inline constexpr int kFirstFireTic = 20, kFireTic = 40;
/// The collector starts to walk and the viewer to turn, so a copy that lags by a tic is still old.
inline constexpr int kLastTic = 47;
inline constexpr int kLastTurn = 37;  // in 256ths of a circle

constexpr int west_of(int box) {
  return 1024 * box + 256;
}
constexpr int floor_of(int box) {
  return -311 + 37 * box * box;
}
constexpr int ceiling_of(int box) {
  return 2011 + 53 * box * box;
}
constexpr int light_of(int box) {
  return 131 + 13 * box;
}
constexpr int tag_of(int box) {
  return 701 + box * box;
}
/// The lamp's box has a strobe light, which is dark at kLastTic. The rest are harmful floors, and
/// the secret.
inline constexpr int kSecret = 9;
inline constexpr std::array kSectorSpecials{12, 0, kSecret, 16, 0, 16, 7, 5};

std::string floor_flat_of(int box);
std::string ceiling_flat_of(int box);

constexpr int x_offset_of(int side) {
  return 1009 + 7 * side * side;
}
constexpr int y_offset_of(int side) {
  return -503 - 11 * side;
}
// Numbers of textures.
constexpr int upper_of(int side) {
  return 101 + 2 * side;
}
constexpr int lower_of(int side) {
  return 230 - side;
}
constexpr int middle_of(int side) {
  return 251 + 3 * side;
}
inline constexpr int kScrollingSide = 4 * kHangingBox + 3;  // by one unit a tic

/// Boom's scrollers move one flat offset of each of these boxes: x and y of the floor, then of the
/// ceiling.
inline constexpr std::array kScrolledBoxes{3, 0, 6, 5};
inline constexpr std::array kScrollSpeeds{-3, 3, 3, -3};

/// The first of three that are animated.
inline constexpr std::string_view kAnimatedTexture = "SLADRIP1", kAnimatedFlat = "NUKAGE1";

/// Where a box's thing or player stands.
constexpr int x_of(int box) {
  return west_of(box) + 60 + box;
}
constexpr int y_of(int box) {
  return 797 + 2 * box;
}
/// The second pillar stands so far west of the first that it is in another block of the blockmap.
inline constexpr int kPillarDistance = 40;

/// A thing that stands alone in its box, and faces 45 degrees times the box's number.
struct Ornament {
  int box = 0;
  int type = 0;
  std::string_view sprite;
  int frame = 0;
  int flags = 0;  // the low 16 bits
};
inline constexpr int kHangingHeight = 84;
inline constexpr std::array<Ornament, 3> kOrnaments{{{kLampBox, 2028, "COLU", 0x8000, 0x2},
                                                     {kHangingBox, 59, "GOR2", 0, 0x300},
                                                     {kRisingBox, 15, "PLAY", 13, 0}}};

/// Doom's first sprites, and how many frames the probe gives each.
inline constexpr std::array<std::pair<std::string_view, int>, 4> kFirstSprites{
    {{"TROO", 11}, {"SHTG", 5}, {"PUNG", 13}, {"PISG", 7}}};

/// The first lumps of the file.
inline constexpr std::array kFirstLumps{"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1"};

/// By their numbers.
std::vector<std::string> texture_names(const Variant& variant);

struct Lump {
  std::string name;
  std::string bytes;
};

/// Those that follow a map's marker.
std::vector<Lump> map_lumps(const Variant& variant);

/// A whole IWAD, so that calibration needs none of the user's.
std::string iwad(const Variant& variant);

/// A DeHackEd patch. It gives the players their initial health and bullets, and makes the candle a
/// monster that stands still and dies of one bullet.
std::string patch();

/// The script, as a demo of kPlayed's map.
std::string demo();

/// Little-endian, as in a WAD.
std::string int16_fields(std::initializer_list<int> values);
std::string name_field(std::string_view name);

}  // namespace vecdoom::game::probe
