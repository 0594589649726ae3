#pragma once

#include "frame/hud.hpp"
#include "sources/game/memory/layout.hpp"
#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// All but the message.
Hud read_status(const Record& player, const PlayerLayout& fields);

/// Of player `number`, from 0: the others that they have killed, less their suicides.
int32_t count_frags(const Record& player, const PlayerLayout& fields, size_t number);

/// Whether a timed power-up is to be seen. It blinks as it runs out.
bool power_shows(const Record& player, const PlayerLayout& fields, size_t power);

}  // namespace vecdoom::game
