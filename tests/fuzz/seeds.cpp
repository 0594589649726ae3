// Writes sound inputs for the fuzzers to start from, in a folder for each.

#include "base/files.hpp"
#include "fuzz/map_input.hpp"
#include "protocol/codec.hpp"
#include "renderer/renderer.hpp"
#include "support/node_formats.hpp"

int main(int count, char** arguments) {
  using namespace vecdoom;
  using namespace vecdoom::test;
  if (count != 2) return 2;
  const std::filesystem::path corpus = arguments[1];

  for (const NodeFormat format : kNodeFormats) {
    const WadFile map = with_nodes_as(format, two_rooms());
    write_file(numbered_file(corpus / "map", size_t(format), ""), to_map_input(map));
    write_file(numbered_file(corpus / "wad", size_t(format), ""), map.bytes());
  }

  wad::Image holed = noise({6, 9}, 1);
  holed.at(2, 4) = {};
  write_file(corpus / "patch/holed", patch_lump(holed));
  write_file(corpus / "patch/tall", patch_lump(noise({2, 400}, 2)));

  WadFile art;
  art.add("PNAMES", i32s({2}) + names({"BRICKS", "HOLED"}));
  art.add("TEXTURE1",
          texture_lump({{"ONE", {8, 8}, {{}, {-2, 3, 1}}}, {"TWO", {6, 9}, {{0, 0, 1}}}}));
  for (const char* name : {"HOLED", "STBAR", "STCFN065", "M_NGAME"})
    art.add(name, patch_lump(holed));
  art.add("SS_START").add("TROOA2A8", patch_lump(holed)).add("S_END");
  art.add("FF_START").add("SHORT", "flat").add("F_END");
  art.add("C_START").add("FOGMAP", "short").add("C_END");
  art.add("UMAPINFO", R"(map E1M1 { skytexture = "ONE" /**/ intertext = "a\"", "b" } // end)");
  art.add("ANIMATED", u8s({1}) + names({"TWO"}) + '\0' + names({"ONE"}) + '\0' + i32s({8}));
  art.add("SWITCHES", names({"ONE"}) + '\0' + names({"TWO"}) + '\0' + i16s({1}));
  write_file(corpus / "wad/art", art.bytes());

  const Name barrel("BAR1");
  const Scene scene{
      .map = Name("E1M1"),
      .position = {Fixed::nearest(32), Fixed::nearest(64)},
      .z = Fixed::nearest(40),
      .angle = Angle::from_degrees(5),
      .pitch = 3,
      .sectors = {{1, Fixed::nearest(8), Fixed::nearest(99), Name("FLOOR"), Name("F_SKY1"), 99}},
      .sides = {{2, Fixed::nearest(1), Fixed::nearest(2), Name("WALL"), Name("WALL")}},
      .things = std::vector{Thing{barrel, 'A', {Fixed::nearest(99), Fixed::nearest(60)}}},
      .weapon = {{barrel, 'A', Fixed::nearest(150), Fixed::nearest(150)}},
      .overlay = {Hud{9, 9, {1, 2, 3, 4}, 1, 3, 1, 1, "Hi"},
                  {{{Name("BRICKS"), 1, 1}}, {{"Text", 9, 9}}, {{1, 2, 99, 99, 4}}}}};
  const LoadedGame game({small_game(), two_rooms()});
  write_file(corpus / "scene_validation/scene", protocol::encode(scene));
  write_file(corpus / "scene_validation/visibility",
             protocol::encode(renderer::Renderer(game.resources, kSmallestSize).render(scene)));
  write_file(corpus / "scene_validation/line", R"({"map":"E1M1","x":3.0,"sectors":[{"id":1}]})");
}
