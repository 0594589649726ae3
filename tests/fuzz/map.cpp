// Any bytes as a map's lumps: loaded, then rendered and painted from its first thing,
// as Doom would and as Boom would.

#include "assets/wad/map.hpp"
#include "fuzz/map_input.hpp"
#include "renderer/painter.hpp"
#include "renderer/renderer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace vecdoom;
  constexpr Size kSize{48, 30};
  static const test::WadFile art = test::small_game();
  try {
    const test::LoadedGame game(
        {art, test::from_map_input({reinterpret_cast<const char*>(data), size})});
    Scene scene{.map = Name("E1M1")};
    const wad::Map map = wad::load_map(game.resources.archive(), scene.map);
    if (!map.things.empty()) {
      scene.position = map.things[0].position;
      scene.angle = Angle::from_degrees(map.things[0].degrees);
    }
    renderer::Renderer renderer(game.resources, kSize);
    renderer::Painter painter(game.resources, kSize);
    painter.paint(renderer.render(scene));
    scene.complevel = complevel::kMbf21;
    painter.paint(renderer.render(scene));
  } catch (const Error&) {
    // A refusal is a right answer.
  }
  return 0;
}
