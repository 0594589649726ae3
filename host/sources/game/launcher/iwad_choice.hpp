#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace vecdoom::game {

/// The installed IWAD that these are meant for. The PWADs' maps decide; failing those, the map to
/// `warp` to, the `demo`'s map, and last the patches that the PWADs' textures need.
std::filesystem::path choose_iwad(std::span<const std::filesystem::path> pwads,
                                  const std::string& warp = {}, const std::string& demo = {});

}  // namespace vecdoom::game
