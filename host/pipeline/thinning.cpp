#include "pipeline/thinning.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom::pipeline {

Scene thinned(Scene scene) {
  if (scene.things && scene.things->empty()) {
    return {.tic = scene.tic, .overlay = std::move(scene.overlay)};
  }
  // A scene that lists no things shows the map's own, and an empty list leaves those out.
  std::vector<Thing>& things = scene.things ? *scene.things : scene.things.emplace();
  std::ranges::stable_sort(things, {}, [&](const Thing& thing) {
    return std::hypot(thing.position.x.to_double() - scene.position.x.to_double(),
                      thing.position.y.to_double() - scene.position.y.to_double());
  });
  things.resize(things.size() / 2);
  return scene;
}

}  // namespace vecdoom::pipeline
