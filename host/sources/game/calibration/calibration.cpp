#include "sources/game/calibration/calibration.hpp"

#include <zlib.h>

#include "base/files.hpp"
#include "sources/game/calibration/evidence.hpp"

namespace vecdoom::game {
namespace {

static_assert(std::is_trivially_copyable_v<Layout>);

std::string checksum_of(std::string_view bytes) {
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// The file holds the Layout's bytes, and then their checksum.
std::filesystem::path layout_file(const std::filesystem::path& folder, const std::string& build) {
  return folder / fmt::format("{}.{}.layout", build, Layout::kVersion);
}

}  // namespace

Layout calibrate(const Options& options) {
  Evidence evidence(options);
  Layout layout;
  learn_art(evidence, layout);
  learn_level(evidence, layout);
  learn_things(evidence, layout);
  learn_players(evidence, layout);
  learn_controls(evidence, layout);
  learn_by_playing(evidence, layout);
  return layout;
}

std::string build_id(const Memory& memory) {
  const ProgramImage& image = memory.image();
  if (image.build_id.size() == 0) {
    return checksum_of(memory.read(image.code.begin, image.code.size()).bytes());
  }
  const Record id = memory.read(image.build_id.begin, image.build_id.size());
  std::string digits;
  for (const unsigned char byte : id.bytes()) digits += fmt::format("{:02x}", byte);
  return digits;
}

std::optional<Layout> load_layout(const std::filesystem::path& folder,
                                  const std::string& build) try {
  const std::string file = read_file(layout_file(folder, build));
  const std::string bytes = file.substr(0, sizeof(Layout));
  if (bytes.size() != sizeof(Layout) || file != bytes + checksum_of(bytes)) return std::nullopt;
  Layout layout;
  bytes.copy(reinterpret_cast<char*>(&layout), sizeof layout);
  return layout;
} catch (const Error&) {
  return std::nullopt;
}

void store_layout(const std::filesystem::path& folder, const std::string& build,
                  const Layout& layout) try {
  const std::string bytes(reinterpret_cast<const char*>(&layout), sizeof layout);
  write_file(layout_file(folder, build), bytes + checksum_of(bytes), Durability::unsynced);
} catch (const Error&) {
}

}  // namespace vecdoom::game
