#include "assets/art/library.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "art/freedoom.hpp"
#include "art/images.hpp"
#include "assets/art/catalogue.hpp"
#include "base/files.hpp"

namespace vecdoom::test {
namespace {

using art::Use;

/// Waits for the worker, however loaded the machine is.
bool eventually(const auto& holds) {
  for (int tries = 0; tries < 30'000 && !holds(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return holds();
}

TEST_CASE("in the background, real art is first a draft, and then as when waited for") {
  art::Library direct(freedoom2());
  art::Library background(freedoom2(), {.background = true});
  const std::vector<art::Piece> pieces = art::all_pieces(freedoom2());
  for (size_t i = 5; i < pieces.size(); i += 211) {
    const art::Piece piece = pieces[i];
    CAPTURE(piece.name.printable());
    const uint64_t revision = background.revision();
    const art::LineArt* draft = background.find(piece.use, piece.name);
    REQUIRE(draft != nullptr);
    CHECK(draft->strokes.size() + draft->outlines.size() > 0);
    const art::LineArt& traced = *direct.find(piece.use, piece.name);
    CHECK((*draft != traced));
    check_well_formed(traced, art::image_of(freedoom2(), piece).value().size);
    CHECK(eventually([&] { return background.revision() > revision; }));
    CHECK((*background.find(piece.use, piece.name) == traced));
  }
  CHECK(direct.find(Use::wall, Name("NO SUCH")) == nullptr);
  CHECK(background.find(Use::wall, Name("NO SUCH")) == nullptr);
}

TEST_CASE("art that is traced ahead on every core is never a draft, and is the same art") {
  const std::vector<art::Piece> all = art::all_pieces(freedoom2());
  const auto pieces = std::span(all).subspan(all.size() / 2, 24);
  art::Library direct(freedoom2());
  art::Library ahead(freedoom2(), {.traces_ahead = true});
  ahead.prepare(pieces);
  for (const art::Piece piece : pieces) {
    const art::LineArt* found = ahead.find(piece.use, piece.name);
    REQUIRE(found != nullptr);
    CHECK((*found == *direct.find(piece.use, piece.name)));
  }
  CHECK(ahead.revision() == 0);
}

TEST_CASE("a level's art includes what ANIMATED and SWITCHES may show, and UMAPINFO's sky") {
  const auto terminated = [](std::string_view name) { return names({name}) + '\0'; };
  std::vector<TextureEntry> textures;
  for (const char* name : {"NOTHING", "WALL", "RIPPLE", "PRESSED", "STARS", "UNUSED"}) {
    textures.push_back({name, {32, 128}, {{}}});
  }
  WadFile mod = two_rooms();
  mod.add("TEXTURE1", texture_lump(textures));
  mod.add("ANIMATED", u8s({1}) + terminated("RIPPLE") + terminated("WALL") + i32s({8}));
  mod.add("SWITCHES", terminated("WALL") + terminated("PRESSED") + i16s({1}));
  mod.add("UMAPINFO", R"(map E1M1 { skytexture = "STARS" })");
  const LoadedGame game({small_game(), mod});
  const std::vector<art::Piece> pieces =
      art::pieces_for(game.resources, wad::load_map(game.resources.archive(), Name("E1M1")));
  const auto count = [&](Use use, const char* name) {
    return std::ranges::count(pieces, art::Piece{use, Name(name)});
  };
  CHECK(count(Use::wall, "RIPPLE") == 1);
  CHECK(count(Use::wall, "PRESSED") == 1);
  CHECK(count(Use::sky, "STARS") == 1);
  CHECK(count(Use::wall, "UNUSED") == 0);
}

TEST_CASE("preparing a level traces its art before anyone asks, and cached art needs no draft") {
  const LoadedGame game({small_game(), two_rooms()});
  const wad::Map map = wad::load_map(game.resources.archive(), Name("E1M1"));
  const std::vector<art::Piece> pieces = art::pieces_for(game.resources, map);
  for (const art::Piece piece : {art::Piece{Use::wall, Name("WALL")},
                                 {Use::flat, Name("FLOOR")},
                                 {Use::sky, Name("SKY1")},
                                 {Use::sprite, Name("BAR1A0")}}) {
    CHECK(std::ranges::count(pieces, piece) == 1);
  }
  const ScratchFolder cache;
  art::Library library(game.resources, {.background = true, .cache = cache.path()});
  library.prepare(map);
  const art::Piece wall{Use::wall, Name("WALL")};
  REQUIRE(eventually([&] {
    return traced_piece(game.resources, wall, art::Cache(cache.path()),
                        art::IfUncached::give_nothing)
        .has_value();
  }));
  art::Library next_run(game.resources, {.background = true, .cache = cache.path()});
  CHECK((*next_run.find(wall.use, wall.name) ==
         *art::Library(game.resources).find(wall.use, wall.name)));
}

std::string floor_with_lines(int count) {
  std::string svg = "<svg viewBox='0 0 64 64' stroke='white'>";
  for (int i = 0; i < count; ++i) svg += fmt::format("<path d='M1,{0} 9,{0}'/>", 8 * i + 8);
  return svg + "</svg>";
}

TEST_CASE("a running game follows a file that is made, changed and deleted") {
  const LoadedGame game({small_game()});
  const ScratchFolder folder;
  art::Library library(game.resources, {.overrides = folder.path(), .background = true});
  const auto floor = [&] { return *library.find(Use::flat, Name("FLOOR")); };
  const art::LineArt traced = *art::Library(game.resources).find(Use::flat, Name("FLOOR"));
  REQUIRE(eventually([&] { return floor() == traced; }));

  for (const size_t lines : {1, 2}) {
    write_file(folder / "flats/FLOOR.svg", floor_with_lines(lines));
    CHECK(eventually([&] { return floor().strokes.size() == lines; }));
  }
  remove(folder / "flats/FLOOR.svg");
  CHECK(eventually([&] { return floor() == traced; }));
}

TEST_CASE("a half-saved file is named, and its last good lines stay") {
  const LoadedGame game({small_game()});
  const ScratchFolder folder;
  write_file(folder / "FLOOR.svg", floor_with_lines(3));
  art::Overrides overrides(game.resources, folder.path());
  write_file(folder / "FLOOR.svg", floor_with_lines(2).substr(0, 50));
  CHECK(overrides.reload().empty());
  CHECK(game.warnings.at(0) == Mentions{"FLOOR.svg:1: not an SVG file"});
  CHECK(overrides.draw({Use::flat, Name("FLOOR")}).value().strokes.size() == 3);

  write_file(folder / "FLOOR.svg", floor_with_lines(2));
  CHECK(overrides.reload() == std::set<std::filesystem::path>{"flats/FLOOR.svg"});
  CHECK(overrides.reload().empty());
}

}  // namespace
}  // namespace vecdoom::test
