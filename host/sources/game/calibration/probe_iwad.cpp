// The least that the engines accept for Doom II: the probe's map, and one grey square under the
// name of every picture that they load.

#include <fmt/format.h>

#include <iterator>
#include <map>
#include <sstream>

#include "sources/game/calibration/probe.hpp"

namespace vecdoom::game::probe {
namespace {

constexpr int kSquareSide = 8;

/// Chocolate Doom does not start without both textures of each of these.
constexpr std::string_view kSwitches =
    "BLUE BRCOM BRIK BRN1 BRN2 BRNGN BROWN CMT COMM COMP DIRT EXIT GARG GRAY GRAY1 GSTON HOT LION "
    "MARB MET2 METAL MOD1 PANEL PIPE ROCK SATYR SKIN SKULL SLAD STARG STON1 STON2 STON6 STONE "
    "STRTN TEK VINE WDMET WOOD ZIM";

constexpr std::string_view kSinglePictures =
    "STBAR STARMS STTPRCNT STTMINUS STFGOD0 STFDEAD0 STDISK STCDROM M_PAUSE TITLEPIC BRDR_T BRDR_B "
    "BRDR_L BRDR_R BRDR_TL BRDR_TR BRDR_BL BRDR_BR WICOLON M_LOADG M_SAVEG M_LSLEFT";

/// Of the maps that are loaded: the first kSpareMaps, and the variants'.
constexpr std::string_view kMusic =
    "RUNNIN STALKS COUNTD BETWEE DOOM THE_DA SHAWN DDTBLU STLKS3 AMPIE";

/// Each of these comes with every digit for {}.
constexpr std::string_view kNumberedPictures =
    "STTNUM{} STYSNUM{} STGNUM{} STKEYS{} STFB{} AMMNUM{} STFST{}0 STFST{}1 STFST{}2 STFTL{}0 "
    "STFTR{}0 STFOUCH{} STFEVL{} STFKILL{}";

/// Those that may be drawn or asked about, besides kFirstSprites.
constexpr std::string_view kSprites =
    "PISF PLSG PLAY PUFF COLU GOR2 ELEC BON1 BON2 CLIP ROCK PLAS BKEY RSKU PINV SUIT CAND";

std::vector<std::string> words_of(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string int32_field(size_t value) {
  return int16_fields({static_cast<int>(value), static_cast<int>(value >> 16)});
}

/// All its columns are one post.
std::string square() {
  constexpr size_t kHeaderSize = 8;
  std::string bytes = int16_fields({kSquareSide, kSquareSide, 0, 0});
  for (int x = 0; x < kSquareSide; ++x) bytes += int32_field(kHeaderSize + 4 * kSquareSide);
  return bytes + '\0' + char{kSquareSide} + std::string(kSquareSide + 2, '\x60') + '\xff';
}

/// `count` times the numbers from 0 to 255, each `width` times over.
std::string ramps(int count, int width) {
  std::string bytes;
  for (int i = 0; i < 256 * count; ++i) bytes.append(width, static_cast<char>(i));
  return bytes;
}

std::string texture_list(const std::vector<std::string>& names) {
  std::string offsets = int32_field(names.size());
  std::string entries;
  for (const std::string& name : names) {
    offsets += int32_field(4 * (names.size() + 1) + entries.size());
    entries += name_field(name) + int16_fields({0, 0, kSquareSide, kSquareSide, 0, 0, 1}) +
               int16_fields({0, 0, 0, 0, 0});
  }
  return offsets + entries;
}

void add_pictures(std::vector<Lump>& lumps) {
  const auto add = [&](std::string name) { lumps.push_back({std::move(name), square()}); };
  add("SQUARE");
  for (const std::string& name : words_of(kSinglePictures)) add(name);
  for (const std::string& pattern : words_of(kNumberedPictures)) {
    for (int digit = 0; digit <= 9; ++digit) add(fmt::format(fmt::runtime(pattern), digit));
  }
  for (int character = '!'; character <= '~'; ++character) {
    add(fmt::format("STCFN{:03}", character));
  }

  constexpr int kMostFrames = 23;  // a player's
  const auto add_sprite = [&](std::string_view sprite, int frames) {
    for (int frame = 0; frame < frames; ++frame) add(fmt::format("{}{:c}0", sprite, 'A' + frame));
  };
  lumps.push_back({"S_START"});
  for (const std::string& sprite : words_of(kSprites)) add_sprite(sprite, kMostFrames);
  for (const auto& [sprite, frames] : kFirstSprites) add_sprite(sprite, frames);
  lumps.push_back({"S_END"});
}

void add_flats(std::vector<Lump>& lumps) {
  constexpr int kPlainFlats = 48;
  const auto add = [&](std::string name) { lumps.push_back({std::move(name), ramps(16, 1)}); };
  lumps.push_back({"F_START"});
  for (const std::string& name :
       words_of("F_SKY1 GRNROCK FLOOR7_2 FLOOR4_6 FLOOR4_8 CEIL5_1 NUKAGE1 NUKAGE2 NUKAGE3")) {
    add(name);
  }
  for (int number = 0; number < kPlainFlats; ++number) add(fmt::format("FLAT{}", number));
  lumps.push_back({"F_END"});
}

/// Lumps with the same bytes share them.
std::string iwad_of(const std::vector<Lump>& lumps) {
  constexpr size_t kHeaderSize = 12;
  std::map<std::string_view, size_t> places;
  std::string body;
  std::string directory;
  for (const Lump& lump : lumps) {
    const auto [place, is_new] = places.try_emplace(lump.bytes, kHeaderSize + body.size());
    if (is_new) body += lump.bytes;
    directory +=
        int32_field(place->second) + int32_field(lump.bytes.size()) + name_field(lump.name);
  }
  return "IWAD" + int32_field(lumps.size()) + int32_field(kHeaderSize + body.size()) + body +
         directory;
}

}  // namespace

std::string int16_fields(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
  return bytes;
}

std::string name_field(std::string_view name) {
  return std::string(name).append(Name::kMaxLength - name.size(), '\0');
}

std::vector<std::string> texture_names(const Variant& variant) {
  // Doom counts an animation's phase from texture 0, and dsda-doom from the animation's first. They
  // agree where that is a multiple of the animation's length. The same goes for the flats.
  std::vector<std::string> names = words_of("WALL0 WALL1 WALL2 SLADRIP1 SLADRIP2 SLADRIP3");
  for (const std::string& name : words_of(kSwitches)) {
    names.insert(names.end(), {"SW1" + name, "SW2" + name});
  }
  while (std::ssize(names) < variant.texture_count) {
    names.push_back(fmt::format("WALL{}", names.size()));
  }
  for (const int sky : {1, 2, 3}) names[names.size() - 7 * sky] = fmt::format("SKY{}", sky);
  return names;
}

std::string iwad(const Variant& variant) {
  constexpr int kPalettes = 14, kColormaps = 34;
  constexpr int kMaps = 32;  // dsda-doom tells Doom II by their number
  std::vector<Lump> lumps{{kFirstLumps[0], ramps(kPalettes, 3)},
                          {kFirstLumps[1], ramps(kColormaps, 1)},
                          {kFirstLumps[2], int32_field(1) + name_field("SQUARE")},
                          {kFirstLumps[3], texture_list(texture_names(variant))}};
  for (const std::string& name : words_of(kMusic)) lumps.push_back({"D_" + name, "no music"});
  lumps.insert(lumps.end(), variant.spare_lumps, {"SPARE"});
  const std::vector<Lump> map = map_lumps(variant);
  for (int number = 1; number <= kMaps; ++number) {
    lumps.push_back({fmt::format("MAP{:02}", number)});
    lumps.insert(lumps.end(), map.begin(), map.end());
  }
  add_pictures(lumps);
  add_flats(lumps);
  return iwad_of(lumps);
}

}  // namespace vecdoom::game::probe
