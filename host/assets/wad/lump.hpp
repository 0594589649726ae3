#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "base/name.hpp"

namespace vecdoom::wad {

using Bytes = std::span<const uint8_t>;

/// One entry of a WAD's directory. It stays valid as long as its Archive does.
struct Lump {
  Name name;
  Bytes bytes;
  std::string_view file;

  /// Throws an Error that names the file, the lump and `cause`.
  [[noreturn]] void refuse(std::string_view cause) const;
};

/// Reads little-endian fields one after another, and refuses the lump at a read past its end.
class LumpReader {
 public:
  explicit LumpReader(const Lump& lump, size_t offset = 0) : lump_(lump), offset_(offset) {}

  uint8_t u8() { return read<uint8_t>(); }
  int16_t i16() { return read<int16_t>(); }
  uint16_t u16() { return read<uint16_t>(); }
  int32_t i32() { return read<int32_t>(); }
  uint32_t u32() { return read<uint32_t>(); }
  Name name() {
    return Name({reinterpret_cast<const char*>(take(Name::kMaxLength).data()), Name::kMaxLength});
  }

  /// A 32-bit count of records that follow, checked against the room that is left.
  size_t count_of(size_t record_size);

  Bytes take(size_t count);
  void skip(size_t count) { take(count); }
  size_t left() const { return offset_ < lump_.bytes.size() ? lump_.bytes.size() - offset_ : 0; }

 private:
  template <typename Field>
  Field read() {
    static_assert(std::endian::native == std::endian::little);
    Field field{};
    std::memcpy(&field, take(sizeof field).data(), sizeof field);
    return field;
  }

  const Lump& lump_;
  size_t offset_;
};

}  // namespace vecdoom::wad
