#include <doctest/doctest.h>

#include <cstdlib>

#include "game/frame_tally.hpp"
#include "game/playthrough.hpp"
#include "support/floor_plan.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

/// A yard under a transferred sky. A walk east leads through a translucent grate into a pool whose
/// floor scrolls and whose water closes over the player's head. A pillar stands half under it.
WadFile boom_yard() {
  constexpr int kYard = 1;
  constexpr int kPool = 2;
  FloorPlan plan;
  const int yard = plan.add({0, 160, "FLOOR4_8", "F_SKY1", 192, 0, kYard});
  const int pool = plan.add({-64, 128, "FWATER1", "CEIL3_5", 160, 0, kPool});
  plan.room({-256, -320}, {640, 320}, {.front = yard, .texture = "BRICK7"});
  plan.pillar(
      {96, -160}, {544, 160},
      {.front = yard, .back = pool, .texture = "STEP1", .grate = "MIDBARS3", .special = 260});
  plan.add_control({242, kPool, {-8, 100, "NUKAGE1", "FLAT14", 208}, "-", "-", "MURKMAP"});
  plan.add_control({213, kYard, {0, 128, "FLAT1", "FLAT1", 112}});
  plan.add_control({261, kPool, {0, 128, "FLAT1", "FLAT1", 255}});
  plan.add_control({271, kYard, {0, 128, "FLAT1", "FLAT1"}, "SKY3", "-", "-", {4000, 100}});
  plan.add_control({251, kPool, {0, 128, "FLAT1", "FLAT1"}});

  WadFile file = plan.build();
  file.lumps[0].name = "MAP01";
  constexpr int kOnAllSkills = 7;
  for (const Placed thing :
       {Placed{}, {400, 90, 0, 48}, {40, -120, 0, 2013}, {300, -90, 0, 2028}}) {
    file["THINGS"] += i16s({thing.x, thing.y, thing.degrees, thing.type, kOnAllSkills});
  }
  std::string murk;
  const Palette palette = load_wads(options_for("freedoom2.wad").wads).palette();
  constexpr int kDarkestGreen = 127;
  for (int i = 0; i < 256 * wad::kColormapCount; ++i)
    murk += static_cast<char>(kDarkestGreen - palette[i % 256].green / 16);
  return file.add("C_START").add("MURKMAP", murk).add("C_END");
}

/// In Boom 2.02's format: a look round, a walk into the pool, and another look round.
std::string boom_demo() {
  std::string options = u8s({1, 1, 0, 1, 0, 1});
  options.resize(64);
  std::string players = u8s({1});
  players.resize(32);
  std::string demo =
      "\xca\x1d"
      "Boom\xe6" +
      u8s({0, 2, 1, 1, 0, 0}) + options + players;
  for (const std::string& move : {u8s({0, 0, 8, 0}), u8s({25, 0, 0, 0}), u8s({0, 0, 8, 0})}) {
    for (int tic = 0; tic < 32; ++tic) demo += move;
  }
  return demo + '\x80';
}

Tally compare_with_dsda(const std::filesystem::path& wad, const std::string& demo,
                        const std::function<void(const Scene&)>& inspect = {}) {
  game::Options options = options_for("freedoom2.wad");
  options.engine = "dsda-doom";
  options.wads.push_back(wad);
  options.demo = demo;
  Playthrough play(options);
  Tally tally;
  while (play.step()) {
    if (play.scene().map.empty() || play.tic().frame.pixels.empty()) continue;
    tally.add(play.differing_pixels());
    if (inspect) inspect(play.scene());
  }
  tally.print(wad.filename().string());
  return tally;
}

TEST_CASE("our raster of a map with Boom's effects is dsda-doom's own frame") {
  const ScratchFolder folder;
  folder.write("yard.wad", boom_yard().bytes());
  folder.write("walk.lmp", boom_demo());
  Fixed last_eye;
  const Tally tally =
      compare_with_dsda(folder / "yard.wad", folder / "walk.lmp", [&](const Scene& scene) {
        CHECK(scene.overlay.screen == Screen{});
        last_eye = scene.z.value();
      });
  CHECK(last_eye < Fixed::from_int(-8));
  CHECK(tally.frames >= 90);
  CHECK(tally.percent_equal() >= 99.98);
}

TEST_CASE("so is that of the demo and WAD that the environment names" *
          doctest::skip(std::getenv("VECDOOM_BOOM_DEMO") == nullptr ||
                        std::getenv("VECDOOM_BOOM_WAD") == nullptr)) {
  CHECK(compare_with_dsda(std::getenv("VECDOOM_BOOM_WAD"), std::getenv("VECDOOM_BOOM_DEMO"))
            .percent_equal() >= 99.99);
}

}  // namespace
}  // namespace vecdoom::test
