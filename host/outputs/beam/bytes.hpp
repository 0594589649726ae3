#pragma once

#include <span>
#include <string_view>

namespace vecdoom::beam {

/// Records whose fields have a fixed byte order and no padding, as they lie in a file.
template <typename Record>
std::string_view bytes_of(std::span<Record> records) {
  static_assert(alignof(Record) == 1);
  return {reinterpret_cast<const char*>(records.data()), records.size_bytes()};
}

}  // namespace vecdoom::beam
