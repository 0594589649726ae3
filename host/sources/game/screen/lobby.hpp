#pragma once

#include <string_view>

#include "frame/screen.hpp"

namespace vecdoom::game {

/// The words on the text screen where the engine gathers the players of a network game. `cells`
/// holds a letter and a colour for each; it is empty before that screen and after it.
Screen read_lobby(std::string_view cells);

}  // namespace vecdoom::game
