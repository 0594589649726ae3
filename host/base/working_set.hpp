#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/preload.hpp"

namespace vecdoom {

/// The scattered records that a stage read in one frame. The next frame reads nearly the same, and
/// by then they have left the processor's caches. Fetched together, their waits for memory overlap.
class WorkingSet {
 public:
  template <typename Item>
  void add(const Item& item) {
    add_all(std::span(&item, 1));
  }

  template <typename Items>
  void add_all(const Items& items) {
    if (count_ == ranges_.size()) return;
    const auto bytes = std::as_bytes(std::span(items));
    const auto begin = reinterpret_cast<uintptr_t>(bytes.data());
    ranges_[count_++] = {begin - begin % kCacheLine, begin + bytes.size()};
  }

  /// The records may have been freed: a prefetch is only a hint, and never faults.
  void prefetch_and_clear() {
    for (const auto [begin, end] : std::span(ranges_).first(count_)) {
      for (uintptr_t line = begin; line < end; line += kCacheLine) {
        __builtin_prefetch(reinterpret_cast<const void*>(line));  // NOLINT(*-no-int-to-ptr)
      }
    }
    count_ = 0;
  }

 private:
  struct Range {
    uintptr_t begin;
    uintptr_t end;
  };

  std::array<Range, 4096> ranges_{};  // more would not stay in the cache until they are read
  size_t count_ = 0;
};

}  // namespace vecdoom
