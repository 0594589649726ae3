#pragma once

#include <dlfcn.h>

#include "sources/game/adapter/handshake.hpp"

namespace vecdoom::game {

/// What the launcher will be told next.
[[gnu::visibility("hidden")]] inline Halt halt;

/// When nobody listens, sound keeps the time of the game, however fast that runs.
[[gnu::visibility("hidden")]] void mix_one_tic();

/// Like malloc(), but of whole pages, which the launcher can attach if the system allows it.
[[gnu::visibility("hidden")]] void* allocate_shared(size_t size, SharedPages& pages);

/// The function that one of ours has taken the place of.
template <typename Function>
Function* original(Function& /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace vecdoom::game
