#include "assets/wad/lump.hpp"

#include "base/error.hpp"

namespace vecdoom::wad {

void Lump::refuse(std::string_view cause) const {
  fail("{}: {}: {}", file, name.printable(), cause);
}

size_t LumpReader::count_of(size_t record_size) {
  const size_t count = u32();
  if (count > left() / record_size) {
    lump_.refuse(
        fmt::format("is cut short: it has no room for the {} entries it announces", count));
  }
  return count;
}

Bytes LumpReader::take(size_t count) {
  if (count > left() || offset_ > lump_.bytes.size()) {
    lump_.refuse(fmt::format("is cut short: it has {} bytes, and {} are needed", lump_.bytes.size(),
                             offset_ + count));
  }
  offset_ += count;
  return lump_.bytes.subspan(offset_ - count, count);
}

}  // namespace vecdoom::wad
