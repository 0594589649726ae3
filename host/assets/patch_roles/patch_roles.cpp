#include "assets/patch_roles/patch_roles.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <array>
#include <boost/crc.hpp>

namespace vecdoom {
namespace {

struct KnownLump {
  Name name;
  Part part;
};

constexpr auto kKnownLumps = std::to_array<KnownLump>({
    {Name("M_DOOM"), {Role::ornament}},
    {Name("WISPLAT"), {Role::ornament}},
    {Name("WIURH0"), {Role::ornament}},
    {Name("WIURH1"), {Role::ornament}},
    {Name("END0"), {Role::ornament}},
    {Name("END1"), {Role::ornament}},
    {Name("END2"), {Role::ornament}},
    {Name("END3"), {Role::ornament}},
    {Name("END4"), {Role::ornament}},
    {Name("END5"), {Role::ornament}},
    {Name("END6"), {Role::ornament}},
    {Name("M_SKULL1"), {Role::cursor}},
    {Name("M_SKULL2"), {Role::cursor}},
    {Name("M_PAUSE"), {Role::banner, "Pause"}},
    {Name("M_NEWG"), {Role::menu_title, "New game"}},
    {Name("M_EPISOD"), {Role::menu_title, "Choose an episode"}},
    {Name("M_SKILL"), {Role::menu_title, "Choose a skill level"}},
    {Name("M_OPTTTL"), {Role::menu_title, "Options"}},
    {Name("M_NGAME"), {Role::menu_item, "New game"}},
    {Name("M_OPTION"), {Role::menu_item, "Options"}},
    {Name("M_LOADG"), {Role::menu_item, "Load game"}},
    {Name("M_SAVEG"), {Role::menu_item, "Save game"}},
    {Name("M_RDTHIS"), {Role::menu_item, "Read this!"}},
    {Name("M_QUITG"), {Role::menu_item, "Quit game"}},
    {Name("M_EPI1"), {Role::menu_item}},
    {Name("M_EPI2"), {Role::menu_item}},
    {Name("M_EPI3"), {Role::menu_item}},
    {Name("M_EPI4"), {Role::menu_item}},
    {Name("M_EPI5"), {Role::menu_item}},
    {Name("M_JKILL"), {Role::menu_item}},
    {Name("M_ROUGH"), {Role::menu_item}},
    {Name("M_HURT"), {Role::menu_item}},
    {Name("M_ULTRA"), {Role::menu_item}},
    {Name("M_NMARE"), {Role::menu_item}},
    {Name("M_ENDGAM"), {Role::menu_item, "End game"}},
    {Name("M_MESSG"), {Role::menu_item, "Messages"}},
    {Name("M_DETAIL"), {Role::menu_item, "Graphic detail"}},
    {Name("M_SCRNSZ"), {Role::menu_item, "Screen size"}},
    {Name("M_MSENS"), {Role::menu_item, "Mouse sensitivity"}},
    {Name("M_SVOL"), {Role::menu_item, "Sound volume"}},
    {Name("M_SFXVOL"), {Role::menu_item, "Effects"}},
    {Name("M_MUSVOL"), {Role::menu_item, "Music"}},
    {Name("M_MSGON"), {Role::menu_value, "On"}},
    {Name("M_MSGOFF"), {Role::menu_value, "Off"}},
    {Name("M_GDHIGH"), {Role::menu_value, "High"}},
    {Name("M_GDLOW"), {Role::menu_value, "Low"}},
    {Name("M_THERML"), {Role::frame_left}},
    {Name("M_LSLEFT"), {Role::frame_left}},
    {Name("M_THERMR"), {Role::frame_right}},
    {Name("M_LSRGHT"), {Role::frame_right}},
    {Name("M_THERMO"), {Role::slider_knob}},
    {Name("WIF"), {Role::tally_title, "Finished"}},
    {Name("WIENTER"), {Role::tally_title, "Entering"}},
    {Name("WIOSTK"), {Role::tally_label, "Kills"}},
    {Name("WIOSTI"), {Role::tally_label, "Items"}},
    {Name("WISCRT2"), {Role::tally_label, "Secrets"}},
    {Name("WITIME"), {Role::tally_label, "Time"}},
    {Name("WIPAR"), {Role::tally_label, "Par"}},
    {Name("WISUCKS"), {Role::tally_label, "Ages"}},
    {Name("WIFRGS"), {Role::tally_label, "Frags"}},
    {Name("WIOSTS"), {Role::tally_label, "Secret"}},
    {Name("WIKILRS"), {Role::ornament}},
    {Name("WIVCTMS"), {Role::ornament}},
    {Name("STPB0"), {Role::tally_title, "1"}},
    {Name("STPB1"), {Role::tally_title, "2"}},
    {Name("STPB2"), {Role::tally_title, "3"}},
    {Name("STPB3"), {Role::tally_title, "4"}},
    {Name("WIMSTT"), {Role::tally_label, "Total"}},
    {Name("WINUM0"), {Role::tally_figure, "0"}},
    {Name("WINUM1"), {Role::tally_figure, "1"}},
    {Name("WINUM2"), {Role::tally_figure, "2"}},
    {Name("WINUM3"), {Role::tally_figure, "3"}},
    {Name("WINUM4"), {Role::tally_figure, "4"}},
    {Name("WINUM5"), {Role::tally_figure, "5"}},
    {Name("WINUM6"), {Role::tally_figure, "6"}},
    {Name("WINUM7"), {Role::tally_figure, "7"}},
    {Name("WINUM8"), {Role::tally_figure, "8"}},
    {Name("WINUM9"), {Role::tally_figure, "9"}},
    {Name("WIPCNT"), {Role::tally_figure, "%"}},
    {Name("WICOLON"), {Role::tally_figure, ":"}},
    {Name("WIMINUS"), {Role::tally_figure, "-"}},
});

}  // namespace

Part part_of(Name lump) {
  for (const KnownLump& known : kKnownLumps) {
    if (known.name == lump) return known.part;
  }
  const bool names_a_level = lump.view().starts_with("WILV") || lump.view().starts_with("CWILV");
  return {names_a_level ? Role::level_name : Role::picture};
}

bool is_a_name(Name lump) {
  const Part part = part_of(lump);
  return part.role == Role::level_name || (part.role == Role::menu_item && part.words.empty());
}

std::string_view known_name(std::span<const uint8_t> picture) {
  // By the CRC-32 of the lump.
  constexpr auto kNames = std::to_array<std::pair<uint32_t, std::string_view>>({
      {0x118863e4, "Please don't kill me!"},
      {0x6b8f7d88, "Will this hurt?"},
      {0xd9751650, "Bring on the pain."},
      {0xc613d398, "Extreme carnage."},
      {0x2ad35e62, "Mayhem!"},
      {0x0a6b9ffd, "Outpost outbreak"},
      {0x96206537, "Military labs"},
      {0x30b96a30, "Event horizon"},
      {0x4a1fc569, "Double impact"},
  });
  boost::crc_32_type crc;
  crc.process_bytes(picture.data(), picture.size());
  for (const auto& [checksum, words] : kNames) {
    if (checksum == crc.checksum()) return words;
  }
  return {};
}

std::string_view plain_words_of(Name lump) {
  constexpr auto kMeanings = std::to_array<std::pair<Name, std::string_view>>({
      {Name("M_JKILL"), "Very easy"},
      {Name("M_ROUGH"), "Easy skill"},
      {Name("M_HURT"), "Medium skill"},
      {Name("M_ULTRA"), "Hard skill"},
      {Name("M_NMARE"), "Nightmare"},
      {Name("M_EPI1"), "Episode 1"},
      {Name("M_EPI2"), "Episode 2"},
      {Name("M_EPI3"), "Episode 3"},
      {Name("M_EPI4"), "Episode 4"},
      {Name("M_EPI5"), "Episode 5"},
  });
  for (const auto& [name, words] : kMeanings) {
    if (name == lump) return words;
  }
  return part_of(lump).words;
}

bool is_of_menu(Role role) {
  return role == Role::cursor || (role >= Role::menu_title && role <= Role::slider_knob);
}

bool has_menu(const Screen& screen) {
  return std::ranges::any_of(screen.patches, [](const ScreenPatch& patch) {
    return is_of_menu(part_of(patch.name).role);
  });
}

bool is_of_tally(Role role) {
  return role >= Role::level_name;
}

Name small_font_lump(char character) {
  return Name(fmt::format("STCFN{:03}", int{character}));
}

}  // namespace vecdoom
