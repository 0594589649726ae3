#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "cli/clips.hpp"

namespace vecdoom::cli {

/// The flags that ask for a Recording, which play, display and render share.
struct RecordingOptions {
  std::filesystem::path video;
  std::filesystem::path wav;
  std::filesystem::path ilda;
  std::filesystem::path plot;

  void add_to(CLI::App& command);

  /// Every file and folder that would be written.
  std::vector<std::filesystem::path> paths() const;

  /// One for each flag that was given.
  std::vector<std::unique_ptr<Recording>> open(const OutputOptions& output,
                                               SoundBus* sound = nullptr) const;
};

}  // namespace vecdoom::cli
