#pragma once

#include <cstddef>
#include <span>

namespace vecdoom {

inline constexpr size_t kCacheLine = 64;

/// Brings a table into the processor's cache, which in order is many times quicker than by
/// scattered lookups. It takes real loads: a prefetch may be dropped when its page is not in the
/// TLB.
template <typename Table>
void preload(const Table& table) {
  const auto bytes = std::as_bytes(std::span(table));
  for (size_t i = 0; i < bytes.size(); i += kCacheLine) {
    [[maybe_unused]] const std::byte unused = static_cast<const volatile std::byte&>(bytes[i]);
  }
}

/// Starts to fetch a record that will soon be read, and does not wait for it.
template <typename Record>
void prefetch(const Record& record) {
  for (size_t i = 0; i < sizeof record; i += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const std::byte*>(&record) + i);
  }
}

}  // namespace vecdoom
