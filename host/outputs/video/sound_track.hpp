#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <span>

#include "base/folders.hpp"

namespace vecdoom::video {

/// Keeps a clip's sound in a file until the clip is finished. Any thread may call it.
class SoundTrack {
 public:
  /// Left and right in turn, `rate` of each a second.
  void add(std::span<const int16_t> samples, int rate);

  struct File {
    std::filesystem::path path;  // of raw samples
    int rate = 0;                // 0 if there were none
  };

  /// Takes no more after this. Throws an Error if any sound was lost.
  File close();

 private:
  const TemporaryFolder folder_;
  std::mutex mutex_;
  File file_{folder_.path() / "sound"};
  std::ofstream stream_{file_.path, std::ios::binary};
};

}  // namespace vecdoom::video
