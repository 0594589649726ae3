#pragma once

#include <cstddef>

#include "base/error.hpp"

namespace vecdoom::server {

/// One buffer's share of the memory that all peers have together.
class BufferQuota {
 public:
  /// Ordinary messages are smaller than this and take no share, so large ones cannot shut them out.
  static constexpr size_t kFreeBytes = size_t{256} << 10;

  /// `available` is what is left for all buffers, and must outlive this one.
  explicit BufferQuota(size_t& available) : available_(available) {}
  ~BufferQuota() { release(); }
  BufferQuota(const BufferQuota&) = delete;
  BufferQuota& operator=(const BufferQuota&) = delete;

  /// Throws an Error if the buffer cannot have this size.
  void grow_to(size_t bytes) {
    release();
    if (bytes <= kFreeBytes) return;
    if (bytes > available_) fail("other peers' large messages have taken the server's memory");
    held_ = bytes;
    available_ -= bytes;
  }

  void release() {
    available_ += held_;
    held_ = 0;
  }

 private:
  size_t& available_;
  size_t held_ = 0;
};

}  // namespace vecdoom::server
