#pragma once

#include <deque>
#include <filesystem>

#include <future>
#include <thread>

#include "base/files.hpp"

namespace vecdoom::files {

/// Writes files whose bytes are slow to make, such as PNGs, on every core.
class FileQueue {
 public:
  /// `encode` runs on another thread. Throws the Error of an earlier file.
  template <typename Encode>
  void add(std::filesystem::path path, Encode encode) {
    wait_until(std::thread::hardware_concurrency());
    writing_.push_back(std::async(
        std::launch::async,
        [path = std::move(path), encode = std::move(encode)] { write_file(path, encode()); }));
  }

  void finish() { wait_until(0); }

 private:
  void wait_until(size_t most_left) {
    while (writing_.size() > most_left) {
      std::future<void> oldest = std::move(writing_.front());
      writing_.pop_front();
      oldest.get();
    }
  }

  std::deque<std::future<void>> writing_;
};

}  // namespace vecdoom::files
