#pragma once

#include <vector>

#include "assets/wad/archive.hpp"
#include "assets/wad/image.hpp"
#include "frame/screen.hpp"

namespace vecdoom::overlay {

/// The words that are painted on a picture in the game's small font, as on a help screen, known by
/// their exact pixels. Traced, letters so small and heavy run together.
std::vector<ScreenText> find_painted_text(const wad::Image& picture, const wad::Archive& archive);

}  // namespace vecdoom::overlay
