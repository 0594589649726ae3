#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "assets/wad/patch.hpp"
#include "sources/game/launcher/demo.hpp"
#include "sources/game/launcher/needs/signs.hpp"

namespace vecdoom::game {
namespace {

/// Null unless the lump that counts under this name is a PWAD's.
const wad::Lump* find_in_pwads(const wad::Archive& archive, std::string_view name) {
  const wad::Lump* const lump = archive.find(Name(name));
  return lump != nullptr && is_from_pwad(*lump, archive) ? lump : nullptr;
}

/// The string that a JSON text gives for a key, or "".
std::string_view json_string(std::string_view json, std::string_view key) {
  const size_t at = json.find(fmt::format("\"{}\"", key));
  if (at == std::string_view::npos) return {};
  const size_t quote = json.find_first_not_of(": \t\r\n", at + key.size() + 2);
  if (quote == std::string_view::npos || json[quote] != '"') return {};
  return json.substr(quote + 1, json.find('"', quote + 1) - quote - 1);
}

/// COMPLVL is one word. ID24's GAMECONF is JSON, with the word under "executable".
void add_declaration(const wad::Archive& archive, Signs& signs) {
  using enum FeatureSet;
  constexpr auto kWords =
      std::to_array<std::pair<std::string_view, FeatureSet>>({{"vanilla", vanilla},
                                                              {"doom1.9", vanilla},
                                                              {"limitremoving", limit_removing},
                                                              {"bugfixed", limit_removing},
                                                              {"boom", boom},
                                                              {"boom2.02", boom},
                                                              {"complevel9", boom},
                                                              {"mbf", mbf},
                                                              {"mbfextra", mbf},
                                                              {"mbf21", mbf21},
                                                              {"mbf21ex", mbf21}});
  for (const wad::Lump* lump :
       {archive.find(Name("COMPLVL")), find_in_pwads(archive, "GAMECONF")}) {
    if (lump == nullptr) continue;
    std::string word(lump->name == Name("COMPLVL") ? text_of(*lump)
                                                   : json_string(text_of(*lump), "executable"));
    boost::trim_if(word,
                   [](char letter) { return std::isalnum(static_cast<uint8_t>(letter)) == 0; });
    boost::to_lower(word);
    const std::string source =
        fmt::format("the {} lump of {}", lump->name.view(), wad_name_of(*lump));
    if (word == "id24") {
      signs.push_back({.kind = Sign::Kind::unplayable, .text = source + " asks for ID24"});
    }
    for (const auto& [known, features] : kWords) {
      if (word != known) continue;
      signs.push_back({Sign::Kind::declaration, features, fmt::format("{} says {}", source, word)});
    }
  }
}

void add_port_lumps(const wad::Archive& archive, Signs& signs) {
  using enum FeatureSet;
  const auto add = [&](std::string_view name, Sign::Kind kind, FeatureSet features) {
    const wad::Lump* const lump = find_in_pwads(archive, name);
    if (lump == nullptr) return;
    signs.push_back({kind, features, fmt::format("{} has the lump {}", wad_name_of(*lump), name)});
  };
  for (const char* name : {"ANIMATED", "SWITCHES", "C_START", "TRANMAP"}) {
    add(name, Sign::Kind::rules, boom);
  }
  add("OPTIONS", Sign::Kind::rules, mbf);
  add("UMAPINFO", Sign::Kind::engine, boom);
}

/// Many WADs for Boom carry scripts too, so that GZDoom plays them alike. Those also have something
/// that is meant for other engines.
void add_gzdoom_scripts(const wad::Archive& archive, bool has_patch_files, Signs& signs) {
  const auto has = [&](const char* name) { return find_in_pwads(archive, name) != nullptr; };
  constexpr std::array kForOtherEngines{"DEHACKED", "COMPLVL", "GAMECONF", "UMAPINFO",
                                        "EMAPINFO", "OPTIONS", "DEMO1"};
  if (has_patch_files || std::ranges::any_of(kForOtherEngines, has)) return;
  for (const char* name : {"ZSCRIPT", "DECORATE", "LOADACS"}) {
    if (!has(name)) continue;
    signs.push_back({.kind = Sign::Kind::foreign,
                     .text = fmt::format("{} is a mod for GZDoom: it has the lump {}",
                                         wad_name_of(archive.require(Name(name))), name)});
  }
}

/// Where the game draws a picture whose name begins so, or nothing if it is none of the screen's.
/// A picture that has no fixed place is tried at the corner.
std::optional<std::pair<int, int>> screen_position(std::string_view name) {
  if (name == "STBAR") return std::pair(0, 168);
  if (name == "M_DOOM") return std::pair(94, 2);
  constexpr std::array kPages{"TITLEPIC", "CREDIT", "HELP",   "HELP1",    "HELP2",  "INTERPIC",
                              "WIMAP0",   "WIMAP1", "WIMAP2", "VICTORY2", "ENDPIC", "BOSSBACK"};
  if (std::ranges::count(kPages, name) != 0) return std::pair(0, 0);
  return std::nullopt;
}

/// Chocolate Doom stops when a picture reaches over the edge of its screen.
bool leaves_screen(const wad::Lump& lump) {
  const std::string_view name = lump.name.view();
  const auto position = screen_position(name);
  const bool is_caption = name.starts_with("M_") || name.starts_with("WILV") ||
                          name.starts_with("CWILV") || name.starts_with("PFUB");
  if (!position && !is_caption) return false;
  const std::optional<wad::Patch> patch = wad::Patch::parse(lump.bytes);
  if (!patch) return false;
  const int left = position ? position->first - patch->left() : 0;
  const int top = position ? position->second - patch->top() : 0;
  return left < 0 || top < 0 || left + patch->size().width > kDoomSize.width ||
         top + patch->size().height > kDoomSize.height;
}

void add_large_picture(const wad::Archive& archive, Signs& signs) {
  for (const wad::Lump& lump : archive.lumps()) {
    if (!leaves_screen(lump) || archive.find(lump.name) != &lump) continue;
    signs.push_back(Sign::of_engine(FeatureSet::limit_removing,
                                    lump.name.printable() + " does not fit vanilla Doom's screen"));
    return;
  }
}

/// Chocolate Doom stops at a title demo of another version, and Crispy Doom passes over it. One of
/// a later port tells which port the WAD was made for.
void add_title_demos(const wad::Archive& archive, Signs& signs) {
  constexpr int kFirstBoom = 7, kFirstMbf = 11, kMbf21Level = 21;
  for (const Name lump_name : kTitleDemos) {
    const std::string_view name = lump_name.view();
    const wad::Lump* const lump = archive.find(lump_name);
    if (lump == nullptr) continue;
    const std::optional<DemoHeader> demo = read_demo_header(text_of(*lump));
    const int level = demo ? demo->complevel.value_or(0) : 0;
    const std::string text =
        demo ? fmt::format("{} was recorded with {}", name, demo->recorded_with())
             : fmt::format("{} is no demo that Doom can play", name);
    if (level >= kFirstBoom) {
      const FeatureSet later = level == kMbf21Level ? FeatureSet::mbf21 : FeatureSet::mbf;
      signs.push_back(Sign::of_rules(level < kFirstMbf ? FeatureSet::boom : later, text));
    } else if (is_from_pwad(*lump, archive) &&
               (!demo || demo->version != DemoHeader::kDoom19 || demo->has_extension)) {
      signs.push_back(Sign::of_engine(FeatureSet::limit_removing, text));
    }
  }
}

}  // namespace

Signs lump_signs(const wad::Archive& archive, bool has_patch_files) {
  Signs signs;
  add_declaration(archive, signs);
  add_port_lumps(archive, signs);
  add_gzdoom_scripts(archive, has_patch_files, signs);
  add_large_picture(archive, signs);
  add_title_demos(archive, signs);
  return signs;
}

}  // namespace vecdoom::game
