// The probe's map, and the demo that is played on it.

#include <fmt/format.h>

#include "sources/game/calibration/probe.hpp"

namespace vecdoom::game::probe {
namespace {

constexpr int kSouth = 768;

struct LineSpecial {
  int type = 0;
  int tag = 0;
};

/// A box's lines run clockwise from its south-west corner: north, east, south and west.
LineSpecial special_of(int line) {
  constexpr int kScrollWall = 48, kSwitchCrusher = 49, kSwitchRaiseFloor = 140;
  constexpr int kScrollCeiling = 250, kScrollFloor = 251;
  constexpr int kEastWall = 2;
  switch (line) {
    case 4 * kCollectorBox + kEastWall:
      return {kSwitchRaiseFloor, tag_of(kRisingBox)};
    case 4 * kViewerBox + kEastWall:
      return {kSwitchCrusher, tag_of(kSinkingBox)};
    case kScrollingSide:
      return {kScrollWall};
    // A flat scrolls along its scroller's line, by a 32nd of that line's length each tic.
    case 0:
      return {kScrollFloor, tag_of(kScrolledBoxes[1])};
    case 1:
      return {kScrollFloor, tag_of(kScrolledBoxes[0])};
    case 2:
      return {kScrollCeiling, tag_of(kScrolledBoxes[3])};
    case 3:
      return {kScrollCeiling, tag_of(kScrolledBoxes[2])};
    default:
      return {};
  }
}

std::string things(const Variant& variant) {
  constexpr int kOnAllSkills = 7, kPillar = 48, kHealthBonus = 2014, kArmorBonus = 2015;
  constexpr int kCandle = 34, kTargets = 1, kOutOfReach = -45;
  // Two clips, a rocket, a plasma gun, the blue card, the red skull, invulnerability and a suit.
  constexpr std::array kGifts{2007, 2007, 2010, 2004, 5, 38, 2022, 2025};
  std::string bytes;
  const auto add = [&](int type, int box, int degrees = 0, int count = 1, int shift = 0) {
    for (int i = 0; i < count; ++i) {
      bytes += int16_fields({x_of(box) + shift, y_of(box), degrees, type, kOnAllSkills});
    }
  };
  for (const Ornament& ornament : kOrnaments) add(ornament.type, ornament.box, 45 * ornament.box);
  add(kPillar, kSinkingBox, 0, 1, -kPillarDistance);
  add(kPillar, kSinkingBox);
  for (const int gift : kGifts) add(gift, kCollectorBox);
  add(kHealthBonus, kCollectorBox, 0, kCollectedHealth);
  add(kArmorBonus, kCollectorBox, 0, kCollectedArmor);
  add(kHealthBonus, kViewerBox, 0, kViewerBonuses);
  add(kCandle, kViewerBox, 0, kTargets, 20);
  add(kCandle, kCollectorBox, 0, variant.monsters - kTargets, kOutOfReach);
  // Of the gifts, invulnerability counts as an item.
  const int spare_items = variant.items - kCollectedHealth - kCollectedArmor - kViewerBonuses - 1;
  add(kHealthBonus, kCollectorBox, 0, spare_items, kOutOfReach);
  for (int player = 0; player < std::ssize(kBoxOfPlayer); ++player) {
    const int role = &variant == &kRecorded ? kVictims[0] : player;
    add(player + 1, kBoxOfPlayer[role], role == kCollector ? 45 : 0);
  }
  return bytes;
}

/// Each node parts one box from all those to its west.
std::string nodes() {
  constexpr int kLeaf = 0x8000, kNorth = kSouth + kBoxWidth;
  std::string bytes;
  for (int box = 1; box < kBoxes; ++box) {
    const int west = west_of(box);
    bytes += int16_fields({west, kSouth, 0, kBoxWidth}) +
             int16_fields({kNorth, kSouth, west, west + kBoxWidth}) +
             int16_fields({kNorth, kSouth, west_of(0), west_of(box - 1) + kBoxWidth}) +
             int16_fields({kLeaf | box, box == 1 ? kLeaf : box - 2});
  }
  return bytes;
}

/// One row of blocks, which all share a list of every line.
std::string blockmap() {
  constexpr int kColumns = 64, kHeaderFields = 4;
  std::string bytes = int16_fields({west_of(0) - 64, kSouth - 8, kColumns, 1});
  for (int column = 0; column < kColumns; ++column) {
    bytes += int16_fields({kHeaderFields + kColumns});
  }
  bytes += int16_fields({0});
  for (int line = 0; line < kSides; ++line) bytes += int16_fields({line});
  return bytes + int16_fields({-1});
}

}  // namespace

std::string floor_flat_of(int box) {
  return fmt::format("FLAT{}", 11 + box * box / 2);
}

std::string ceiling_flat_of(int box) {
  return fmt::format("FLAT{}", 47 - box);
}

std::vector<Lump> map_lumps(const Variant& variant) {
  constexpr int kImpassable = 1, kQuarterTurn = 0x4000;
  constexpr std::array<std::pair<int, int>, 4> kCorners{
      {{0, 0}, {0, kBoxWidth}, {kBoxWidth, kBoxWidth}, {kBoxWidth, 0}}};
  std::string vertices, lines, segs, subsectors, sides, sectors;
  for (int line = 0; line < kSides; ++line) {
    const int box = line / 4;
    const auto [x, y] = kCorners[line % 4];
    const int end = 4 * box + (line + 1) % 4;
    const LineSpecial special = special_of(line);
    vertices += int16_fields({west_of(box) + x, kSouth + y});
    lines += int16_fields({line, end, kImpassable, special.type, special.tag, line, -1});
    segs += int16_fields({line, end, kQuarterTurn * (1 - line % 4), line, 0, 0});
    if (line % 4 == 0) subsectors += int16_fields({4, line});
  }
  const std::vector<std::string> textures = texture_names(variant);
  for (int id = 0; id < variant.side_count; ++id) {
    const int side = std::min(id, kSides - 1);
    sides += int16_fields({x_offset_of(side), y_offset_of(side)}) +
             name_field(textures[upper_of(side)]) + name_field(textures[lower_of(side)]) +
             name_field(textures[middle_of(side)]) + int16_fields({side / 4});
  }
  for (int id = 0; id < variant.sector_count; ++id) {
    const int box = std::min(id, kBoxes - 1);
    sectors +=
        int16_fields({floor_of(box), ceiling_of(box)}) + name_field(floor_flat_of(box)) +
        name_field(ceiling_flat_of(box)) +
        (id < kBoxes ? int16_fields({light_of(box), kSectorSpecials[box], tag_of(box)})
                     : int16_fields({0, id - kBoxes + 1 < variant.secrets ? kSecret : 0, 0}));
  }
  const std::string reject(variant.sector_count * variant.sector_count / 8 + 1, '\0');
  return {{"THINGS", things(variant)}, {"LINEDEFS", lines},  {"SIDEDEFS", sides},
          {"VERTEXES", vertices},      {"SEGS", segs},       {"SSECTORS", subsectors},
          {"NODES", nodes()},          {"SECTORS", sectors}, {"REJECT", reject},
          {"BLOCKMAP", blockmap()}};
}

std::string patch() {
  constexpr int kShootable = 0x4, kNoBlockmap = 0x10, kNoGravity = 0x200, kNoBlood = 0x80000;
  constexpr int kMonster = 0x400000;
  // A bullet's puff is a monster too, which parts the map's total from dsda-doom's running counts.
  return fmt::format(
      "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"
      "Misc 0\nInitial Health = {}\nInitial Bullets = {}\n\n"
      "Thing 100 (Candle)\nHit points = 1\nHeight = {}\nBits = {}\n\n"
      "Thing 38 (Puff)\nBits = {}\n\n",
      kInitialHealth, kInitialBullets, 64 << 16, kMonster | kShootable | kNoBlood,
      kMonster | kNoBlockmap | kNoGravity);
}

std::string demo() {
  struct Move {
    char forward = 0, sideways = 0, turn = 0, buttons = 0;
  };
  using Moves = std::array<Move, kBoxOfPlayer.size()>;
  constexpr char kFire = 1, kUse = 2, kPause = '\x81', kEndOfDemo = '\x80';
  constexpr int kSpareTics = 10;

  std::vector<Moves> script(kLastTic + kSpareTics);
  const auto move = [&](int tic, int player) -> Move& { return script[tic - 1][player]; };
  for (const int player : {kCollector, kViewer}) {
    move(kUseTic, player).buttons = kUse;
    move(kPickupTic, player).forward = 1;  // things are picked up only by a player who moves
  }
  for (const int tic : {kFirstFireTic, kFireTic}) move(tic, kViewer).buttons = kFire;
  move(kLastTic, kViewer).turn = kLastTurn;
  move(kLastTic, kCollector).forward = 50;
  move(kPauseAfter + 1, kViewer).buttons = kPause;  // this ends the pause, and the tic then runs
  script.insert(script.begin() + kPauseAfter, kPauseLength, Moves{});
  script[kPauseAfter][kViewer].buttons = kPause;

  constexpr char kVersion = 109, kSkill = 2;
  std::string bytes{kVersion, kSkill, kPlayed.episode, kPlayed.map, 0, 0, 0, 0, kViewer, 1, 1,
                    1,        1};
  for (const Moves& moves : script) {
    for (const Move& one : moves) bytes += {one.forward, one.sideways, one.turn, one.buttons};
  }
  return bytes + kEndOfDemo;
}

}  // namespace vecdoom::game::probe
