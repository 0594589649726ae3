#include "support/floor_plan.hpp"

#include <cstdlib>

#include "base/error.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

/// Appends a record to a lump of records of its size, and returns its number.
int append(std::string& lump, const std::string& record) {
  lump += record;
  return static_cast<int>(lump.size() / record.size()) - 1;
}

}  // namespace

int FloorPlan::add(const Sector& sector) {
  return append(file_["SECTORS"], i16s({sector.floor, sector.ceiling}) +
                                      names({sector.floor_flat, sector.ceiling_flat}) +
                                      i16s({sector.light, sector.special, sector.tag}));
}

void FloorPlan::path(const std::vector<Corner>& corners, const Line& line) {
  constexpr int kTwoSided = 4;
  const auto vertex = [&](Corner at) { return append(file_["VERTEXES"], i16s({at.x, at.y})); };
  const auto side = [&](int sector) {
    const std::string textures = line.back ? names({line.texture, line.texture, line.grate})
                                           : names({"-", "-", line.texture});
    return append(file_["SIDEDEFS"],
                  i16s({line.offset.x, line.offset.y}) + textures + i16s({sector}));
  };
  for (size_t i = 1; i < corners.size(); ++i) {
    file_["LINEDEFS"] +=
        i16s({vertex(corners[i - 1]), vertex(corners[i]), line.flags | (line.back ? kTwoSided : 0),
              line.special, line.tag, side(line.front), line.back ? side(*line.back) : -1});
  }
}

void FloorPlan::room(Corner low, Corner high, const Line& line) {
  path({low, {low.x, high.y}, high, {high.x, low.y}, low}, line);
}

void FloorPlan::pillar(Corner low, Corner high, const Line& line) {
  path({low, {high.x, low.y}, high, {low.x, high.y}, low}, line);
}

int FloorPlan::add_control(const Control& control) {
  const int sector = add(control.sector);
  const Corner first{8000 + 32 * sector, 0};
  const Corner second{first.x, 16};
  path({second, {first.x + 16, 0}, first}, {sector});
  path({first, second},
       {.front = sector, .special = control.special, .offset = control.offset, .tag = control.tag});
  const std::string textures = names({control.upper, control.lower, control.middle});
  std::string& sides = file_["SIDEDEFS"];
  sides.replace(sides.size() - textures.size() - 2, textures.size(), textures);
  return sector;
}

WadFile FloorPlan::build(std::string_view options) const {
  const ScratchFolder folder;
  folder.write("plan.wad", file_.bytes());
  const std::string command = fmt::format("cd '{}' && zdbsp {} -o built.wad plan.wad >log 2>&1",
                                          folder.path().string(), options);
  if (std::system(command.c_str()) != 0) fail("zdbsp did not build the map");

  wad::Archive archive;
  archive.add_file(folder / "built.wad");
  WadFile built;
  for (const wad::Lump& lump : archive.lumps()) {
    built.add(std::string(lump.name.view()), {lump.bytes.begin(), lump.bytes.end()});
  }
  return built;
}

Scene view_from(double x, double y, double degrees) {
  return {.map = Name("E1M1"),
          .position = {Fixed::nearest(x), Fixed::nearest(y)},
          .angle = Angle::from_degrees(degrees),
          .things = std::vector<Thing>{}};
}

Thing thing_at(std::string_view sprite, double x, double y) {
  return {.sprite = Name(sprite), .position = {Fixed::nearest(x), Fixed::nearest(y)}};
}

}  // namespace vecdoom::test
