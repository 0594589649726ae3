// Any bytes as a PWAD: its directory, textures, sprites, screen pictures and maps.

#include "assets/wad/animations.hpp"
#include "assets/wad/map.hpp"
#include "sources/game/screen/screen_reader.hpp"
#include "support/wad_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace vecdoom;
  static const std::string game = test::small_game().bytes();
  try {
    wad::Archive archive;
    archive.add_bytes("game.wad", game);
    archive.add_bytes("fuzz.wad", std::string(data, data + size));
    const wad::Resources resources(std::move(archive), [](const std::string&) {});
    for (const wad::Texture& texture : resources.textures().all()) {
      if (texture.size.area() <= kDoomSize.area()) texture.image();
    }
    wad::read_animated(resources);
    wad::other_switch_state(resources.archive(), Name("ONE"));
    // Reading a screen costs far more than all the rest.
    if (size % 16 == 0) {
      game::ScreenReader(resources).read_flat(IndexedPicture(kDoomSize));
    }
    for (const Name name : wad::map_names(resources.archive()))
      wad::load_map(resources.archive(), name);
  } catch (const Error&) {
    // A refusal is a right answer.
  }
  return 0;
}
