#pragma once

#include <filesystem>
#include <string>

namespace vecdoom::game {

/// The text of a DeHackEd patch as the engines can read it. Editors on Windows may save it as
/// UTF-16, or put a byte order mark before it, and the engines understand neither.
std::string read_patch(const std::filesystem::path& file);

/// The file itself if the engines can read it, and otherwise a copy in `folder` that they can.
std::filesystem::path patch_for_engine(const std::filesystem::path& file,
                                       const std::filesystem::path& folder);

}  // namespace vecdoom::game
