#include "assets/wad/map.hpp"

#include <doctest/doctest.h>

#include "support/node_formats.hpp"
#include "support/scratch.hpp"

namespace vecdoom::wad {
namespace {

using namespace test;

constexpr size_t kLineSize = 14;
constexpr size_t kPortalLine = 6;

Archive archive_with(const WadFile& file) {
  Archive archive;
  archive.add_bytes("my.wad", file.bytes());
  return archive;
}

Map map_in(const WadFile& file, std::string_view name = "E1M1") {
  return load_map(archive_with(file), Name(name));
}

std::string refusal_of_map(const WadFile& file, std::string_view name = "E1M1") {
  return refusal([&] { map_in(file, name); });
}

WadFile edited(std::string_view lump, size_t offset, const std::string& bytes) {
  WadFile file = two_rooms();
  file[lump].replace(offset, bytes.size(), bytes);
  return file;
}

uint32_t sector_at(const Map& map, int x, int y) {
  return map.sector_at({Fixed::from_int(x), Fixed::from_int(y)});
}

void check_same_walls(const Map& map, const Map& clean) {
  REQUIRE(map.segs.size() == clean.segs.size());
  for (size_t i = 0; i < map.segs.size(); ++i) {
    const auto fields = [](const Seg& seg) {
      return std::tie(seg.start, seg.end, seg.angle, seg.offset, seg.line, seg.front_sector,
                      seg.back_sector);
    };
    CHECK(fields(map.segs[i]) == fields(clean.segs[i]));
  }
  CHECK(sector_at(map, 64, 64) == 0);
  CHECK(sector_at(map, 192, 64) == 1);
}

TEST_CASE("every node format gives the same map") {
  const Map clean = map_in(two_rooms());
  for (const NodeFormat format : kNodeFormats) {
    CAPTURE(int(format));
    const Map map = map_in(with_nodes_as(format, two_rooms()));
    check_same_walls(map, clean);
    CHECK(map.checksum == clean.checksum);
  }
}

TEST_CASE("an ordinary node may spell XNOD") {
  const Map map = map_in(edited("NODES", 0, "XNOD"));
  CHECK(map.nodes.at(0).origin.x == Fixed::from_int('X' + 'N' * 256));
}

TEST_CASE("names in a map may be in lower case or have litter after their NUL") {
  WadFile file = edited("SIDEDEFS", 20, std::string("wall\0old", 8));
  file.lumps[0].name = "e1m1";
  file.lumps[1].name = "things";
  CHECK(map_in(file).sides[0].middle == Name("WALL"));
}

TEST_CASE("a map's lumps may come in any order") {
  WadFile file = two_rooms();
  std::swap(file.lumps[1], file.lumps[4]);
  check_same_walls(map_in(file), map_in(two_rooms()));
}

TEST_CASE("the last map of a name wins") {
  Archive archive = archive_with(two_rooms());
  archive.add_bytes("new.wad", edited("SECTORS", 0, i16s({-24})).bytes());
  CHECK(load_map(archive, Name("E1M1")).sectors[0].floor == Fixed::from_int(-24));
  CHECK(map_names(archive) == std::vector{Name("E1M1")});
}

TEST_CASE("a line is solid unless it has both the flag and two sides") {
  CHECK(map_in(two_rooms()).segs[2].back_sector == 1);
  CHECK(map_in(edited("LINEDEFS", 4, i16s({Line::kTwoSided}))).segs[0].back_sector == kNoIndex);
  CHECK(map_in(edited("LINEDEFS", kPortalLine * kLineSize + 4, i16s({0}))).segs[2].back_sector ==
        kNoIndex);
}

TEST_CASE("indices are unsigned") {
  constexpr int kMany = 40000;
  WadFile file = two_rooms();
  const auto repeat_first = [&](std::string_view lump, size_t record_size) {
    const std::string first = file[lump].substr(0, record_size);
    while (file[lump].size() <= kMany * record_size) file[lump] += first;
  };
  repeat_first("VERTEXES", 4);
  repeat_first("SIDEDEFS", 30);
  file["LINEDEFS"].replace(0, kLineSize, i16s({kMany, 1, 1, 0, 0, kMany, -1}));
  file["SEGS"].replace(0, 2, i16s({kMany}));
  repeat_first("SEGS", 12);
  file["SSECTORS"].replace(0, 4, i16s({1, kMany}));
  const Map map = map_in(file);
  CHECK(map.subsectors[0].first_seg == kMany);
  CHECK(map.segs[kMany].side == kMany);
  CHECK(map.segs[kMany].start == MapPoint{});
}

TEST_CASE("one subsector needs no nodes") {
  WadFile file = two_rooms();
  file["NODES"].clear();
  file["SSECTORS"].resize(4);
  CHECK(sector_at(map_in(file), 200, 64) == 0);
}

TEST_CASE("a map without nodes is refused, saying to run a node builder") {
  WadFile file = two_rooms();
  SUBCASE("empty lumps") {
    for (const char* name : {"SEGS", "SSECTORS", "NODES"}) file[name].clear();
  }
  SUBCASE("absent lumps") {
    std::erase_if(file.lumps, [](const RawLump& lump) {
      return lump.name == "SEGS" || lump.name == "SSECTORS" || lump.name == "NODES";
    });
  }
  CHECK(refusal_of_map(file) == Mentions{"my.wad: E1M1: has no nodes"});
  CHECK(refusal_of_map(file) == Mentions{"zdbsp"});
}

TEST_CASE("Hexen and UDMF maps are refused by their format's name, and their neighbours load") {
  WadFile file = two_rooms("MAP01").add("BEHAVIOR", "ACS");
  file.add("MAP02").add("TEXTMAP", "namespace = \"zdoom\";").add("ZNODES").add("ENDMAP");
  for (const RawLump& lump : two_rooms("MAP03").lumps) file.lumps.push_back(lump);
  CHECK(refusal_of_map(file, "MAP01") == Mentions{"my.wad: MAP01: is in Hexen format"});
  CHECK(refusal_of_map(file, "MAP02") == Mentions{"my.wad: MAP02: is in UDMF format"});
  CHECK(refusal_of_map(file, "MAP03") == "accepted");
  CHECK(refusal_of_map(file, "E1M1") == Mentions{"no map E1M1: the WADs have MAP01 to MAP03"});
}

TEST_CASE("an index out of range is refused with file, map, lump and cause") {
  struct Fault {
    const char* lump;
    size_t offset;
    int value;
    const char* message;
  };
  for (const Fault& fault : {Fault{"LINEDEFS", 2, 6, "LINEDEFS: vertex 6 is out of range"},
                             {"LINEDEFS", 10, 4, "LINEDEFS: sidedef 4 is out of range"},
                             {"LINEDEFS", 10, -1, "SEGS: a seg lies on a side that linedef 0"},
                             {"SIDEDEFS", 28, 2, "SIDEDEFS: sector 2 is out of range"},
                             {"SEGS", 0, 6, "SEGS: vertex 6 is out of range"},
                             {"SEGS", 6, 7, "SEGS: linedef 7 is out of range"},
                             {"SSECTORS", 4, 5, "SSECTORS: seg 8 is out of range"},
                             {"NODES", 24, 0x8002, "NODES: subsector 2 is out of range"},
                             {"NODES", 24, 1, "NODES: node 1 is out of range"},
                             {"NODES", 24, 0, "NODES: the tree has a loop"}}) {
    CHECK(refusal_of_map(edited(fault.lump, fault.offset, i16s({fault.value}))) ==
          Mentions{std::string("my.wad: E1M1: ") + fault.message});
  }
}

TEST_CASE("extended nodes that are cut short are refused") {
  for (const NodeFormat format : {NodeFormat::extended, NodeFormat::compressed}) {
    WadFile file = with_nodes_as(format, two_rooms());
    file["NODES"].resize(file["NODES"].size() - 9);
    CHECK(refusal_of_map(file) == Mentions{"cut short"});
  }
}

TEST_CASE("a sidedef that no line uses may name any sector") {
  WadFile rooms = two_rooms();
  rooms["SIDEDEFS"] += i16s({0, 0}) + names({"-", "-", "-"}) + i16s({999});
  const LoadedGame game({small_game(), rooms});
  CHECK(wad::load_map(game.resources.archive(), Name("E1M1")).sides.back().sector == wad::kNoIndex);
}

TEST_CASE("a tree that would take too long to walk is refused") {
  const auto chain_of = [](int nodes, int segs) {
    WadFile file = two_rooms();
    for (int i = 1; i < nodes; ++i) file["NODES"] += file["NODES"].substr(0, 26) + i16s({i - 1});
    for (int i = 0; i < segs; ++i) file["SEGS"] += file["SEGS"].substr(0, 12);
    file["SSECTORS"].replace(0, 2, i16s({segs}));
    return file;
  };
  CHECK(refusal_of_map(chain_of(Map::kDeepestTree, 1)) == "accepted");
  CHECK(refusal_of_map(chain_of(Map::kDeepestTree + 1, 1)) == Mentions{"nodes deep"});
  CHECK(refusal_of_map(chain_of(2000, 2000)) == Mentions{"the same segs many times"});
}

}  // namespace
}  // namespace vecdoom::wad
