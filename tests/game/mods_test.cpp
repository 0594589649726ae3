#include <doctest/doctest.h>

#include "base/files.hpp"
#include "game/playthrough.hpp"
#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {
namespace {

/// Sets a field in every record of a lump.
void set_all(std::string& lump, size_t record_size, size_t offset, const std::string& value) {
  for (size_t at = offset; at < lump.size(); at += record_size)
    lump.replace(at, value.size(), value);
}

/// A PWAD with one of the IWAD's maps under another name.
WadFile copy_of_map(const game::Options& options, std::string_view from, const std::string& to) {
  constexpr size_t kMapLumps = 10;
  const wad::Resources iwad = load_wads(options.wads);
  WadFile file;
  file.add(to);
  for (const wad::Lump& lump : std::span(&iwad.archive().require(Name(from)) + 1, kMapLumps)) {
    file.add(std::string(lump.name.view()), {lump.bytes.begin(), lump.bytes.end()});
  }
  return file;
}

std::string flat_lump(unsigned seed) {
  std::string bytes;
  for (const wad::Texel texel : noise({64, 64}, seed).pixels)
    bytes += static_cast<char>(texel.index);
  return bytes;
}

std::string patch_renaming(const std::string& from, const std::string& to) {
  return dehacked(fmt::format("Text {} {}\n{}{}", from.size(), to.size(), from, to));
}

bool shows_weapon(const Scene& scene, std::string_view sprite) {
  return !scene.weapon.empty() && scene.weapon[0].sprite == Name(sprite);
}

}  // namespace

TEST_CASE("a PWAD's map, flats and sprites are seen as the engine draws them") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  WadFile file = copy_of_map(options, "MAP02", "MAP03");
  set_all(file["SECTORS"], 26, 4, names({"NUKAGE1", "BRANDNEW"}));
  // Replacing an early flat renumbers all that follow, the animated floor among them.
  file.add("FF_START").add("FLOOR0_1", flat_lump(1)).add("BRANDNEW", flat_lump(2)).add("FF_END");
  wad::Image pistol = noise({40, 60}, 3);
  pistol.left = -140;
  pistol.top = -100;
  file.add("SS_START").add("PISGA0", patch_lump(pistol)).add("SS_END");
  options.wads.push_back(folder.write("my mod.wad", file.bytes()));
  options.warp = "map03";
  options.arguments = {"-nomonsters"};

  Playthrough play(options);
  play.run(1);
  int differing = 0;
  for (int tic = 0; tic < 30; ++tic) {
    play.run(1);
    differing += play.differing_pixels();
  }
  CHECK(differing == 0);
  CHECK(play.scene().map == Name("MAP03"));
  CHECK(play.scene().checksum == wad::load_map(play.resources().archive(), Name("MAP03")).checksum);
  for (const SectorChange& sector : play.scene().sectors) CHECK(!sector.floor_flat);
}

TEST_CASE("DeHackEd patches rename sprites and skies, from a file or from a PWAD") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  options.warp = "1";
  options.patches = {folder.write("gun.deh", patch_renaming("PISG", "SHTG"))};
  options.wads.push_back(
      folder.write("sky.wad", WadFile().add("DEHACKED", patch_renaming("SKY1", "SKY3")).bytes()));

  for (const char* engine : kAllEngines) {
    INFO(std::string(engine));
    options.engine = engine;
    Playthrough play(options);
    play.run(20);
    CHECK(shows_weapon(play.scene(), "SHTG"));
    // dsda-doom takes another sky only from UMAPINFO.
    CHECK(play.scene().sky == Name(options.engine == "dsda-doom" ? "SKY1" : "SKY3"));
  }
}

TEST_CASE("PWADs may have more name between them than a folder can") {
  const ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  for (const char letter : {'a', 'b', 'c'}) {
    options.wads.push_back(
        folder.write(std::string(99, letter) + ".wad", WadFile().add("NOTE", "x").bytes()));
  }
  CHECK(Playthrough(options).step());
}

TEST_CASE("an exit leads through the tally screen to the next map") {
  constexpr int kWalkOverToExit = 52;
  const ScratchFolder folder;
  game::Options options = options_for("freedoom2.wad");
  WadFile file = copy_of_map(options, "MAP01", "MAP01");
  set_all(file["LINEDEFS"], 14, 6, i16s({kWalkOverToExit}));
  options.wads.push_back(folder.write("exits.wad", file.bytes()));
  options.warp = "MAP01";

  for (const char* engine : kAllEngines) {
    INFO(std::string(engine));
    options.engine = engine;
    Playthrough play(options);
    play.hold('w');
    REQUIRE(play.run_until([](const Scene& scene) { return scene.map.empty(); }));
    play.release('w');
    CHECK(has_patch(play.scene().overlay.screen, "WIOSTK"));
    CHECK(!play.scene().overlay.hud);

    for (int press = 0; press < 50 && play.scene().map.empty(); ++press) play.type("e");
    CHECK(play.scene().map == Name("MAP02"));
  }
}

}  // namespace vecdoom::test
