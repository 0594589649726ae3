#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace vecdoom::vectorize {

/// A list for loops that must not branch: they write every item past the end, and then keep only
/// some.
template <typename Item>
class AppendBuffer {
 public:
  size_t size() const { return size_; }
  std::span<const Item> items() const { return {storage_.data(), size_}; }
  const Item* data() const { return storage_.data(); }

  void clear() { size_ = 0; }

  /// The end of the list, with room for `count` items after it. May move the list.
  Item* room_for(size_t count) {
    if (size_ + count > storage_.size()) [[unlikely]] {
      grow(size_ + count);
    }
    return storage_.data() + size_;
  }

  /// Takes in that many of the items written after the end.
  void keep(size_t count) { size_ += count; }

  void append(std::span<const Item> more) {
    std::ranges::copy(more, room_for(more.size()));
    keep(more.size());
  }

  /// Starts an empty list in the memory of `other`. Taking it back with release() saves a copy.
  void adopt(std::vector<Item> other) {
    storage_ = std::move(other);
    size_ = 0;
  }

  std::vector<Item> release() {
    storage_.resize(std::exchange(size_, 0));
    return std::move(storage_);
  }

 private:
  [[gnu::noinline]] void grow(size_t needed) { storage_.resize(needed + needed / 16); }

  std::vector<Item> storage_;
  size_t size_ = 0;
};

}  // namespace vecdoom::vectorize
