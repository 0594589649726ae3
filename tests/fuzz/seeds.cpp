// Writes sound inputs for the fuzzers to start from, in a folder for each.

#include "base/files.hpp"
#include "fuzz/map_input.hpp"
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
  write_file(corpus / "wad/art", art.bytes());
}
