#include "sources/game/launcher/demo.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"

namespace vecdoom::game {
namespace {

constexpr int kHighestSkill = 4;
constexpr int kDoom14 = 104, kDoom17 = 107, kTasDoom = 110, kLongTics = 111;
constexpr int kBoom200 = 200, kBoom202 = 202, kMbf = 203;
constexpr int kPrBoomFirst = 210, kPrBoomLast = 214, kMbf21 = 221, kExtension = 255;

int byte_at(std::string_view bytes, size_t index) {
  return index < bytes.size() ? static_cast<uint8_t>(bytes[index]) : 0;
}

/// The length of the header that dsda-doom or PrBoom+ puts before the usual one, or 0.
size_t extension_size(std::string_view bytes) {
  constexpr size_t kDsdaVersionAt = 7, kDsdaFirstSize = 16, kUmapinfoSize = 27;
  if (byte_at(bytes, 0) != kExtension) return 0;
  if (bytes.substr(1).starts_with("PR+UM")) return kUmapinfoSize;
  if (bytes.size() < kDsdaFirstSize || bytes.substr(2, 4) != "DSDA") return 0;
  // Its versions 2 and 3 each added a byte.
  return kDsdaFirstSize + std::clamp(byte_at(bytes, kDsdaVersionAt) - 1, 0, 2);
}

/// Where the parts of a header lie, and how long one player's command for one tic is.
struct HeaderLayout {
  size_t skill = 0;    // the episode and the map follow it
  size_t players = 0;  // a flag for each
  size_t size = 0;
  size_t command_size = 4;
};

HeaderLayout boom_header_layout(std::string_view bytes, int version, bool has_compatibility_flag) {
  constexpr size_t kSignatureEnd = 7, kGameFields = 5, kPlayerSlots = 32, kMbf21FixedOptions = 21;
  const size_t skill = kSignatureEnd + (has_compatibility_flag ? 1 : 0);
  const size_t options = skill + kGameFields;
  size_t players = options + (version == kBoom200 ? 256 : 64);
  if (version == kMbf21) {
    players = options + kMbf21FixedOptions + byte_at(bytes, options + kMbf21FixedOptions - 1);
  }
  return {skill, players, players + kPlayerSlots, version >= kPrBoomLast ? 5U : 4U};
}

}  // namespace

std::string DemoHeader::recorded_with() const {
  if (version == kDoom12) return "Doom 1.2";
  if (version == 106) return "Doom 1.666";
  if (version <= kDoom19) return fmt::format("Doom 1.{}", version % 10);
  if (version == kTasDoom) return "TASDoom";
  if (version == kLongTics) return "Doom 1.91";
  if (version <= kBoom202) return "Boom";
  if (version == kMbf) return "MBF";
  return version == kMbf21 ? "MBF21" : "PrBoom";
}

// The numbers given to `complevel` are dsda-doom's.
std::optional<DemoHeader> read_demo_header(std::string_view bytes) {
  const size_t extension = std::min(extension_size(bytes), bytes.size());
  bytes.remove_prefix(extension);
  const int version = byte_at(bytes, 0);
  DemoHeader header{.version = version, .has_extension = extension != 0};
  HeaderLayout layout;
  if (version <= kHighestSkill) {
    header.version = DemoHeader::kDoom12;
    header.complevel = 0;
    layout = {.skill = 0, .players = 3, .size = 7};
  } else if (version >= kDoom14 && version <= kLongTics) {
    if (version < kDoom17) header.complevel = 1;
    if (version == kTasDoom) header.complevel = 6;
    layout = {.skill = 1, .players = 9, .size = 13, .command_size = version == kLongTics ? 5U : 4U};
  } else if (version >= kBoom200 && version <= kBoom202) {
    const bool imitates_doom = byte_at(bytes, 7) != 0;
    header.complevel = imitates_doom ? 7 : (version == kBoom202 ? 9 : 8);
    layout = boom_header_layout(bytes, version, true);
  } else if (version == kMbf) {
    const bool is_lxdoom = byte_at(bytes, 2) == 'B';
    header.complevel = is_lxdoom ? 10 : 11;
    layout = boom_header_layout(bytes, version, !is_lxdoom);
  } else if ((version >= kPrBoomFirst && version <= kPrBoomLast) || version == kMbf21) {
    header.complevel = version == kMbf21 ? 21 : 13 + version - kPrBoomFirst;
    layout = boom_header_layout(bytes, version, version != kMbf21);
  } else {
    return std::nullopt;
  }
  if (bytes.size() < layout.size) return std::nullopt;

  header.episode = byte_at(bytes, layout.skill + 1);
  header.map = byte_at(bytes, layout.skill + 2);
  const size_t players = std::ranges::count(bytes.substr(layout.players, 4), 1);
  header.tics = (bytes.size() - layout.size) / layout.command_size / std::max<size_t>(players, 1);
  return header;
}

std::string read_demo(const std::string& demo, const wad::Archive& archive) {
  const wad::Lump* const lump =
      demo.size() <= Name::kMaxLength ? archive.find(Name(demo)) : nullptr;
  std::string bytes;
  if (lump != nullptr && !std::filesystem::is_regular_file(demo)) {
    bytes.assign(lump->bytes.begin(), lump->bytes.end());
  } else if (std::filesystem::exists(demo)) {
    bytes = read_file(demo);
  } else {
    fail("the demo {} is neither a file nor a lump of the WADs, such as demo1", demo);
  }
  if (read_demo_header(bytes)) return bytes;

  constexpr size_t kShortestHeader = 13;
  if (bytes.size() < kShortestHeader) fail("{} is too short to be a demo", demo);
  if (bytes.starts_with("FORM")) fail("{} is a demo of ZDoom's, which vecdoom cannot play", demo);
  fail("{} is cut short, or is no demo of Doom, Boom, MBF, PrBoom or MBF21", demo);
}

}  // namespace vecdoom::game
