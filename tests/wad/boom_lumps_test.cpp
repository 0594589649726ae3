#include <doctest/doctest.h>

#include "assets/wad/animations.hpp"
#include "support/node_formats.hpp"
#include "support/scratch.hpp"

namespace vecdoom::wad {
namespace {

using namespace test;

std::string terminated(std::string_view name) {
  return names({name}) + '\0';
}

/// Each entry of UMAPINFO as "map sky title episode", and then the warnings.
std::vector<std::string> umapinfo_of(const std::vector<std::string>& lumps) {
  WadFile file;
  for (const std::string& text : lumps) file.add("UMAPINFO", text);
  const LoadedGame game({small_game(), file});
  std::vector<std::string> found;
  for (const MapInfo& info : game.resources.map_infos()) {
    found.push_back(fmt::format("{} {} {} {}", info.map.view(), info.sky.view(),
                                info.title_picture.view(), info.episode_picture.view()));
  }
  found.insert(found.end(), game.warnings.begin(), game.warnings.end());
  return found;
}

using Strings = std::vector<std::string>;

TEST_CASE("UMAPINFO is read as people write it") {
  const std::string text =
      "\xef\xbb\xbf// map MAP09 {\r\n"
      "MAP map40\r\n{\r\n"
      "\tLevelName = \"The \\\"}\\\" // Yard\"\r\n"
      "\tSkyTexture=\"stars\" /* skytexture = \"NO\" */\r\n"
      "\tintertext = \"One\",\r\n\"two\"\r\n"
      "\tbossaction = Fatso, 23, -666 endgame = false\r\n"
      "\tepisode = clear\r\n\tepisode = \"M_EP9\", \"Nine\", \"n\"\r\n"
      "\tlevelpic = \"NAME40\"}\r\n"
      "map E5M1{}\x1a";
  CHECK(umapinfo_of({text}) == Strings{"MAP40 STARS NAME40 M_EP9", "E5M1   "});
}

TEST_CASE("a later UMAPINFO replaces only the maps that it names") {
  CHECK(umapinfo_of(
            {R"(map MAP01 { skytexture = "A" levelpic = "B" } map MAP02 { skytexture = "C" })",
             R"(map MAP01 { skytexture = "D" })"}) == Strings{"MAP01 D  ", "MAP02 C  "});
}

TEST_CASE("a faulty UMAPINFO counts as far as its fault, whose line is named") {
  const std::string good = "map MAP01 { skytexture = \"A\" }\n";
  for (const char* bad :
       {"map MAP02 { sky", "map MAP02 { a = \"b\\", "map MAP02 {", "mop", "map /"}) {
    const Strings found = umapinfo_of({good + bad});
    REQUIRE(found.size() == 2);
    CHECK(found[0] == "MAP01 A  ");
    CHECK(found[1] == Mentions{"1.wad: UMAPINFO: line 2: "});
  }
}

TEST_CASE("ANIMATED's cycles run in the order of the lists, and SWITCHES pairs any names") {
  const auto cycle = [](int kind, std::string_view first, std::string_view last) {
    return u8s({kind}) + terminated(last) + terminated(first) + i32s({8});
  };
  WadFile file;
  file.add("ANIMATED", cycle(1, "WALL", "SKY2") + cycle(1, "GONE", "SKY2") +
                           cycle(1, "SKY2", "WALL") + cycle(0, "FLOOR", "CEILING") + u8s({0xff}));
  file.add("SWITCHES", terminated("LEVERUP") + terminated("LEVERDN") + i16s({3}) +
                           terminated("AFTER") + terminated("END") + i16s({0}));
  const LoadedGame game({small_game(), file});

  const std::vector<Cycle> cycles = read_animated(game.resources);
  REQUIRE(cycles.size() == 2);
  CHECK(cycles[0].frames == std::vector{Name("WALL"), Name("SKY1"), Name("SKY2")});
  CHECK(cycles[1].of_flats);
  const auto other = [&](const char* name) {
    return other_switch_state(game.resources.archive(), Name(name));
  };
  CHECK(other("LEVERUP") == Name("LEVERDN"));
  CHECK(other("LEVERDN") == Name("LEVERUP"));
  CHECK(other("SW2COMP") == Name("SW1COMP"));
  CHECK(other("AFTER").empty());
}

/// The two rooms' own nodes in a GL format. Each seg is followed by one that lies on no line, from
/// its end to the next one's start.
WadFile with_gl_nodes(const std::string& signature, const Map& map) {
  const auto vertex = [&](MapPoint point) {
    return std::ranges::find(map.vertices, point) - map.vertices.begin();
  };
  const auto line = [&](int index) { return signature[3] == 'N' ? i16s({index}) : i32s({index}); };
  std::string body = i32s({std::ssize(map.vertices), 0, std::ssize(map.subsectors)});
  for (const Subsector& subsector : map.subsectors) body += i32s({2 * subsector.seg_count});
  body += i32s({2 * std::ssize(map.segs)});
  for (const Seg& seg : map.segs) {
    body += i32s({vertex(seg.start), -1}) + line(static_cast<int>(seg.line)) + u8s({seg.reversed});
    body += i32s({vertex(seg.end), -1}) + line(-1) + u8s({0});
  }
  body += i32s({std::ssize(map.nodes)});
  for (const Node& node : map.nodes) {
    for (const Fixed value : {node.origin.x, node.origin.y, node.direction.x, node.direction.y}) {
      body += signature[3] == '3' ? i32s({value.raw}) : i16s({value.floor()});
    }
    body += std::string(16, '\0') + i32s({node.children[0].bits, node.children[1].bits});
  }
  WadFile file = two_rooms();
  file["SEGS"].clear();
  file["NODES"].clear();
  file["SSECTORS"] = signature + (signature[0] == 'Z' ? deflated(body) : body);
  return file;
}

TEST_CASE("all six of ZDoom's GL formats give the map's own segs, and are refused if cut short") {
  const auto load = [](const WadFile& file) {
    Archive archive;
    archive.add_bytes("my.wad", file.bytes());
    return load_map(archive, Name("E1M1"));
  };
  const Map clean = load(two_rooms());
  for (const char* signature : {"XGLN", "ZGLN", "XGL2", "ZGL2", "XGL3", "ZGL3"}) {
    CAPTURE(signature);
    WadFile file = with_gl_nodes(signature, clean);
    const Map map = load(file);
    CHECK(map.has_gl_nodes);
    CHECK(std::ranges::equal(map.segs, clean.segs, [](const Seg& a, const Seg& b) {
      return std::tie(a.start, a.end, a.angle, a.side, a.back_sector) ==
             std::tie(b.start, b.end, b.angle, b.side, b.back_sector);
    }));
    CHECK(map.sector_at({Fixed::from_int(127), Fixed::from_int(64)}) == 0);
    CHECK(map.sector_at({Fixed::from_int(129), Fixed::from_int(64)}) == 1);
    file["SSECTORS"].pop_back();
    CHECK(refusal([&] { load(file); }) == Mentions{"my.wad: E1M1: SSECTORS: "});
  }
}

}  // namespace
}  // namespace vecdoom::wad
