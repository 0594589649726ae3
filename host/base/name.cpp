#include "base/name.hpp"

#include <fmt/format.h>

namespace vecdoom {

std::string Name::printable() const {
  std::string text;
  for (const char letter : view()) {
    const auto code = static_cast<uint8_t>(letter);
    text += code >= ' ' && code <= '~' ? std::string(1, letter) : fmt::format("\\x{:02x}", code);
  }
  return text;
}

}  // namespace vecdoom
