#include "sources/game/launcher/wad_arguments.hpp"

#include <algorithm>

#include "base/files.hpp"

namespace vecdoom::game {
namespace {

/// -merge joins a PWAD's sprites and flats with the IWAD's, as our own Archive does.
std::vector<std::string> wad_words(const Options& options) {
  std::vector<std::string> words{"-iwad", absolute(options.wads.at(0))};
  if (options.wads.size() > 1) words.insert(words.end(), {"-dehlump", "-merge"});
  for (size_t i = 1; i < options.wads.size(); ++i) words.push_back(absolute(options.wads[i]));
  if (!options.patches.empty()) words.emplace_back("-deh");
  for (const std::filesystem::path& patch : options.patches) {
    open_for_reading(patch);
    words.push_back(absolute(patch));
  }
  return words;
}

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

/// Chocolate Doom looks for DEHACKED lumps past as many lumps as the IWAD had. A merge drops the
/// sprites and flats that it replaces, which can bring them back within that count. So they come
/// again, in a last PWAD, behind enough filler.
std::vector<std::string> dehacked_lump_words(const wad::Archive& archive,
                                             const std::filesystem::path& scratch) {
  constexpr size_t kMostFiller = 4000, kMarkers = 64;
  const auto is_added = [&](const wad::Lump& lump) { return lump.file != archive.lumps()[0].file; };
  std::vector<wad::Lump> lumps(
      std::min(kMostFiller, archive.sprites().size() + archive.flats().size() + kMarkers),
      {.name = Name("FILLER")});
  std::ranges::copy_if(archive.lumps(), std::back_inserter(lumps), [&](const wad::Lump& lump) {
    return lump.name == Name("DEHACKED") && is_added(lump);
  });
  const bool merges = std::ranges::any_of(archive.sprites(), is_added) ||
                      std::ranges::any_of(archive.flats(), is_added);
  if (!merges || lumps.back().name != Name("DEHACKED")) return {};
  write_file(scratch / "patches.wad", pwad_of(lumps));
  return {"-file", scratch / "patches.wad"};
}

}  // namespace

std::vector<std::string> wad_arguments(const Options& options, const wad::Archive& archive,
                                       const std::filesystem::path& scratch) {
  std::vector<std::string> words = wad_words(options);
  std::ranges::copy(dehacked_lump_words(archive, scratch), std::back_inserter(words));
  return words;
}

}  // namespace vecdoom::game
