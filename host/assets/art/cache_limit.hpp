#pragma once

#include <cstdint>
#include <filesystem>

namespace vecdoom::art {

/// The room that a file of this size takes on a disk.
uint64_t room_for(uint64_t bytes);

/// Removes the files that were used longest ago, whichever version of the tracer made them, until
/// the rest fit in `most_bytes`. Other processes may be using the cache, or trimming it too.
void trim_cache(const std::filesystem::path& folder, uint64_t most_bytes);

}  // namespace vecdoom::art
