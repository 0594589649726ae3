#pragma once

#include "frame/scene.hpp"

namespace vecdoom::pipeline {

/// A scene that is cheaper to draw: it keeps the nearer half of its things. If it has none, the
/// view itself goes, and only the HUD and the menus are left.
Scene thinned(Scene scene);

}  // namespace vecdoom::pipeline
