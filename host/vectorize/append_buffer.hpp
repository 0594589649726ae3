#pragma once

#include <span>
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
      grow(2 * (size_ + count));
    }
    return storage_.data() + size_;
  }

  /// Takes in that many of the items written after the end.
  void keep(size_t count) { size_ += count; }

  void add(const Item& item) {
    *room_for(1) = item;
    keep(1);
  }

 private:
  [[gnu::noinline]] void grow(size_t capacity) { storage_.resize(capacity); }

  std::vector<Item> storage_;
  size_t size_ = 0;
};

}  // namespace vecdoom::vectorize
