#pragma once

#include "frame/viewport.hpp"
#include "renderer/level_state.hpp"

namespace vecdoom::renderer {

/// The scene's automap, which it must have, at the viewport's own size. `level` has entered it.
ProjectedMap project_automap(const Scene& scene, const LevelState& level, Viewport viewport);

}  // namespace vecdoom::renderer
