// Any bytes as a picture: decoded, pasted over an edge, and traced.

#include "assets/art/tracer/trace.hpp"
#include "support/wad_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace vecdoom;
  // Tracing is a thousand times slower than decoding, so only a few small pictures are traced.
  constexpr int kLargestTraced = 256;
  constexpr size_t kTracedOneIn = 16;
  static const test::LoadedGame game({test::small_game()});
  const std::optional<wad::Patch> patch = wad::Patch::parse({data, size});
  if (!patch) return 0;
  wad::Image canvas({16, 300});
  patch->draw_onto(canvas, -patch->left(), -patch->top());
  if (patch->size().area() <= kLargestTraced && size % kTracedOneIn == 0) {
    art::trace(static_cast<art::Use>(size % art::kUseCount), patch->image(),
               game.resources.palette());
  }
  return 0;
}
