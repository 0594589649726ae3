#pragma once

namespace vecdoom {

/// When its server goes away, Xlib calls exit() from inside whichever SDL call notices, with other
/// threads still running and files unfinished. From now on that call throws an Error instead.
void throw_when_screen_is_lost();

/// Looks at the connection. Once this is true, SDL's video must not be called again, not even to
/// close it. Call it from the main thread.
bool is_screen_lost();

}  // namespace vecdoom
