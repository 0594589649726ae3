#pragma once

#include <array>
#include <cstdint>

namespace vecdoom {

/// Recent answers of a larger map, in one small array. A frame starts with the processor's caches
/// cold, and a std::unordered_map then waits for memory three times over.
template <typename Item>
class LookupCache {
 public:
  /// `look_up` gives the item or null, which is not kept.
  template <typename LookUp>
  const Item* find(uint64_t key, LookUp look_up) {
    constexpr uint64_t kMixer = 0x9e3779b97f4a7c15;
    Entry& entry = entries_[key * kMixer >> (64 - kIndexBits)];
    if (entry.key != key || entry.item == nullptr) entry = {key, look_up()};
    return entry.item;
  }

 private:
  static constexpr int kIndexBits = 8;

  struct Entry {
    uint64_t key = 0;
    const Item* item = nullptr;
  };

  std::array<Entry, 1 << kIndexBits> entries_{};
};

}  // namespace vecdoom
