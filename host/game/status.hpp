#pragma once

#include "game/layout.hpp"
#include "game/memory.hpp"
#include "scene/hud.hpp"

namespace vecdoom::game {

/// All but the message.
Hud read_status(const Record& player, const layout::Player& fields);

/// Whether a timed power-up is to be seen. It blinks as it runs out.
bool power_shows(const Record& player, const layout::Player& fields, size_t power);

}  // namespace vecdoom::game
