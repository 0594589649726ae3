#include "sources/game/launcher/engines/pwad.hpp"

namespace vecdoom::game {

std::string pwad_of(std::span<const wad::Lump> lumps) {
  constexpr size_t kHeaderSize = 12;
  const auto field = [](auto number) {
    return std::string(reinterpret_cast<const char*>(&number), sizeof number);
  };
  std::string body;
  std::string directory;
  for (const wad::Lump& lump : lumps) {
    directory += field(uint32_t(kHeaderSize + body.size())) + field(uint32_t(lump.bytes.size())) +
                 field(lump.name.bits());
    body.append(lump.bytes.begin(), lump.bytes.end());
  }
  return "PWAD" + field(uint32_t(lumps.size())) + field(uint32_t(kHeaderSize + body.size())) +
         body + directory;
}

}  // namespace vecdoom::game
