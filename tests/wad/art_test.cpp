#include <doctest/doctest.h>

#include <algorithm>

#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::wad {
namespace {

using namespace test;

const std::string kPng = "\x89PNG\r\n\x1a\n" + std::string(5000, 'x');

/// A PWAD that defines `textures`, after the first one that Doom never draws.
WadFile with_textures(std::vector<TextureEntry> textures,
                      const std::vector<RawLump>& patches = {}) {
  textures.insert(textures.begin(), {"NOTHING", {8, 8}, {}});
  std::string patch_names = i32s({std::ssize(patches)});
  for (const RawLump& patch : patches) patch_names += names({patch.name});
  return WadFile{patches}.add("PNAMES", patch_names).add("TEXTURE1", texture_lump(textures));
}

Image texture_of(const LoadedGame& game, std::string_view name) {
  return game.resources.textures().get(Name(name)).image();
}

TEST_CASE("a PWAD's TEXTURE1 replaces the IWAD's, and the first definition of a name wins") {
  const LoadedGame game({small_game(), with_textures({{"twice", {8, 9}}, {"TWICE", {16, 17}}})});
  CHECK(game.resources.textures().all()[1].name == Name("TWICE"));
  CHECK(game.resources.textures().get(Name("WALL")).superseded);
  CHECK(texture_of(game, "TWICE").size == Size{8, 9});
}

TEST_CASE("a replaced list of textures is read with its own file's patch names") {
  const auto mod = [](const std::string& name, unsigned seed) {
    return WadFile()
        .add("PNAMES", i32s({1}) + names({name}))
        .add(name, patch_lump(noise({8, 8}, seed)))
        .add("TEXTURE1", texture_lump({{name, {8, 8}, {{}}}}));
  };
  const LoadedGame game({small_game(), mod("FIRST", 1), mod("SECOND", 2)});
  CHECK(texture_of(game, "FIRST") == noise({8, 8}, 1));
  CHECK(texture_of(game, "SECOND") == noise({8, 8}, 2));
  CHECK(game.warnings.empty());
}

TEST_CASE("a patch among the flats is found, and replaces the IWAD's") {
  const LoadedGame game(
      {small_game(),
       WadFile().add("FF_START").add("BRICKS", patch_lump(noise({32, 128}, 9))).add("FF_END")});
  CHECK(texture_of(game, "WALL") == noise({32, 128}, 9));
  CHECK(game.warnings.empty());
}

TEST_CASE("a patch that is alone in its columns ignores its vertical offset") {
  const LoadedGame game({small_game(), with_textures({{"LOW", {32, 128}, {{.y = 40}}}},
                                                     {{"P", patch_lump(noise({32, 128}, 3))}})});
  CHECK(texture_of(game, "LOW") == noise({32, 128}, 3));
}

TEST_CASE("TEXTURE2 adds to TEXTURE1") {
  const LoadedGame game({small_game().add("TEXTURE2", texture_lump({{"MORE", {32, 128}, {{}}}}))});
  CHECK(texture_of(game, "MORE") == texture_of(game, "WALL"));
}

TEST_CASE("one name may be a flat, a texture and a patch") {
  const Image bricks = noise({8, 8}, 9);
  WadFile file = with_textures({{"SAME", {8, 8}, {{}}}}, {{"SAME", patch_lump(bricks)}});
  file.add("FF_START").add("SAME", std::string(4096, '\7')).add("F_END");
  const LoadedGame game({small_game(), file});
  CHECK(texture_of(game, "SAME") == bricks);
  CHECK(game.resources.flat(Name("SAME"))[100] == 7);
  CHECK(game.resources.has_flat(Name("FLOOR")));
  CHECK(game.warnings.empty());
}

TEST_CASE("a PWAD's flat and sprite replace the IWAD's") {
  WadFile file;
  file.add("FF_START").add("floor", std::string(4096, '\7')).add("F_END");
  file.add("SS_START").add("bar1a0", patch_lump(noise({3, 4}, 1))).add("S_END");
  const LoadedGame game({small_game(), file});
  CHECK(game.resources.flat(Name("FLOOR"))[0] == 7);
  CHECK(game.resources.sprites().frame(Name("BAR1"), 'A')->views[5].patch->size() == Size{3, 4});
}

TEST_CASE("a sprite's second rotation is its mirror image") {
  const LoadedGame game(
      {small_game().add("S_START").add("TROOA2A8", patch_lump(noise({3, 4}, 1)))});
  const SpriteFrame& frame = *game.resources.sprites().frame(Name("TROO"), 'A');
  CHECK(!frame.views[1].mirrored);
  CHECK(frame.views[7].mirrored);
  CHECK(frame.views[0].patch != nullptr);
}

TEST_CASE("a patch that cannot be had gives one warning that names it, and a placeholder") {
  WadFile file = with_textures({{"ONE", {32, 32}, {{}}}, {"TWO", {32, 32}, {{}}}}, {{"BAD", kPng}});
  std::string named = "BAD";
  SUBCASE("a PNG") {}
  SUBCASE("missing") {
    file.lumps.erase(file.lumps.begin());
  }
  SUBCASE("past the end of PNAMES") {
    file["PNAMES"] = i32s({0});
    named = "PNAMES";
  }
  const LoadedGame game({small_game(), file});
  REQUIRE(game.warnings.size() == 1);
  CHECK(game.warnings[0] == Mentions{named});
  CHECK(game.warnings[0] == Mentions{"1.wad"});
  CHECK(texture_of(game, "TWO") == placeholder_image({32, 32}));
}

TEST_CASE("a PNG flat or sprite gives one warning that names it, and a placeholder") {
  WadFile file;
  file.add("F_START").add("PNGFLAT", kPng).add("F_END").add("S_START").add("PNGSA0", kPng);
  const LoadedGame game({small_game(), file});
  REQUIRE(game.warnings.size() == 2);
  CHECK(game.warnings[0] == Mentions{"PNGSA0"});
  CHECK(game.warnings[1] == Mentions{"PNGFLAT"});
  CHECK(game.resources.flat_image(Name("PNGFLAT")) == placeholder_image({64, 64}));
  CHECK(game.resources.sprites().frame(Name("PNGS"), 'A') != nullptr);
}

TEST_CASE("tall patches and odd widths are drawn whole") {
  for (const Size size : {Size{24, 255}, Size{3, 256}, Size{100, 700}}) {
    const Image tall = noise(size, 2);
    const LoadedGame game(
        {small_game(), with_textures({{"TALL", size, {{}}}}, {{"P", patch_lump(tall)}})});
    CHECK(texture_of(game, "TALL") == tall);
  }
}

TEST_CASE("a see-through texture of several patches keeps its holes") {
  Image upright({4, 4});
  Image level({4, 4});
  for (int i = 0; i < 4; ++i) upright.at(1, i) = {10, true};
  for (int i = 0; i < 4; ++i) level.at(i, 3) = {20, true};
  const LoadedGame game(
      {small_game(), with_textures({{"CROSS", {4, 4}, {{0, 0, 0}, {-1, -1, 1}}}},
                                   {{"A", patch_lump(upright)}, {"B", patch_lump(level)}})});
  Image expected = upright;
  for (int i = 0; i < 3; ++i) expected.at(i, 2) = {20, true};
  CHECK(texture_of(game, "CROSS") == expected);
}

TEST_CASE("damaged tables are refused with file, lump and cause") {
  const auto refusal_with = [](const char* name, const std::string& bytes) {
    return refusal([&] { const LoadedGame game({small_game(), WadFile().add(name, bytes)}); });
  };
  CHECK(refusal_with("PLAYPAL", "short") == Mentions{"1.wad: PLAYPAL: is cut short"});
  CHECK(refusal_with("COLORMAP", "short") == Mentions{"1.wad: COLORMAP: is cut short"});
  CHECK(refusal_with("PNAMES", i32s({-1})) == Mentions{"1.wad: PNAMES: is cut short"});
  CHECK(refusal_with("TEXTURE1", i32s({1, 9999})) == Mentions{"1.wad: TEXTURE1: is cut short"});
  CHECK(refusal_with("TEXTURE1", texture_lump({{"HUGE", {30000, 30000}}})) ==
        Mentions{"1.wad: TEXTURE1: texture HUGE is 30000x30000"});

  // A small lump could otherwise ask for gigabytes, by listing one long definition many times.
  constexpr int kRepeats = 5000;
  std::string repeated = i32s({kRepeats});
  for (int i = 0; i < kRepeats; ++i) repeated += i32s({4 + 4 * kRepeats});
  repeated += texture_lump({{"LONG", {8, 8}, std::vector<TextureEntry::Piece>(1000)}}).substr(8);
  CHECK(refusal_with("TEXTURE1", repeated) == Mentions{"1.wad: TEXTURE1: its textures have more"});
}

}  // namespace
}  // namespace vecdoom::wad
