#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <thread>

#include "base/numbered_files.hpp"

namespace vecdoom::files {

/// NumberedFiles whose bytes are slow to make, such as PNGs, and so are made on every core.
class FileQueue {
 public:
  FileQueue(std::filesystem::path folder, std::string extension)
      : files_(std::move(folder), std::move(extension)) {}

  /// Queues the next file. `encode` runs on another thread. Throws the Error of an earlier file.
  template <typename Encode>
  void add(Encode encode) {
    wait_until(std::thread::hardware_concurrency());
    writing_.push_back(std::async(
        std::launch::async,
        [this, number = count_++, encode = std::move(encode)] { files_.write(number, encode()); }));
  }

  size_t count() const { return count_; }

  void finish() {
    wait_until(0);
    files_.commit();
  }

 private:
  void wait_until(size_t most_left) {
    while (writing_.size() > most_left) {
      std::future<void> oldest = std::move(writing_.front());
      writing_.pop_front();
      oldest.get();
    }
  }

  NumberedFiles files_;
  size_t count_ = 0;
  std::deque<std::future<void>> writing_;  // last, so that its threads end before the files go
};

}  // namespace vecdoom::files
