// Learns the engine's settings, the entries of its menus, and its buffer for a demo.

#include <map>

#include "sources/game/calibration/evidence.hpp"
#include "sources/game/memory/live_settings.hpp"

namespace vecdoom::game {
namespace {

/// The table of settings has a row for each, which begins with a pointer to its name.
using SettingRows = std::multimap<std::string, Variable, std::less<>>;

SettingRows find_setting_rows(const Snapshot& snapshot, const Memory& memory) {
  const ProgramImage& image = memory.image();
  const auto is_constant = [&](Address at) {
    return image.whole.contains(at) && !image.variables.contains(at);
  };
  SettingRows rows;
  for (const Variable row : snapshot.where<Address>(is_constant)) {
    rows.emplace(memory.text(snapshot.at<Address>(row)), row);
  }
  return rows;
}

/// A row holds its setting's value, or else a pointer to it.
struct ValuePlace {
  Offset offset = 0;
  bool is_pointer = false;
};

std::vector<Variable> values_of(std::string_view name, const SettingRows& rows, ValuePlace place,
                                const Memory& memory) {
  std::vector<Variable> values;
  for (auto [row, end] = rows.equal_range(name); row != end; ++row) {
    const Address cell = memory.address_of(row->second) + place.offset;
    const Address value = place.is_pointer ? memory.at<Address>(cell) : cell;
    if (memory.image().variables.contains(value)) values.push_back({value - memory.image().base});
  }
  return values;
}

ValuePlace learn_value_place(const SettingRows& rows, const Memory& memory) {
  constexpr size_t kRowReach = 80;
  // The launcher has set the first two, and the third is every engine's default.
  constexpr std::array<std::pair<std::string_view, int32_t>, 3> kKnown{
      {{"screenblocks", 11}, {"use_mouse", 1}, {"sfx_volume", 8}}};
  const auto offsets = [&](bool is_pointer) {
    return offsets_where<int32_t>(kRowReach, [&](Offset at) {
      return std::ranges::all_of(kKnown, [&](const auto& known) {
        return std::ranges::any_of(
            values_of(known.first, rows, {at, is_pointer}, memory),
            [&](Variable value) { return memory.at(value) == known.second; });
      });
    });
  };
  constexpr std::string_view kWhat = "the values of settings";
  if (const auto pointers = offsets(true); !pointers.empty()) return {only(kWhat, pointers), true};
  // The value in force comes before the copy that dsda-doom keeps for its file.
  return {original_of(kWhat, offsets(false)), false};
}

/// An entry has the name of its picture, and then a pointer to its routine.
std::vector<Variable> menu_entries(const Evidence& evidence, std::string_view picture) {
  constexpr size_t kReach = 24;
  const AddressRange& code = evidence.played.memory().image().code;
  std::vector<Variable> found;
  for (const Variable name : evidence.last->starting_with(std::string(picture) + '\0')) {
    for (Address at = name.address + picture.size(); at < name.address + kReach; ++at) {
      if (at % alignof(Address) == 0 && code.contains(evidence.last->at<Address>({at}))) {
        found.push_back({at});
      }
    }
  }
  return found;
}

/// One pointer moves on by four bytes each tic. The other stays at the demo's header.
void learn_demo_buffer(const Evidence& evidence, ControlsLayout& controls) {
  constexpr size_t kBytesPerTic = 4, kLongestHeader = 256;
  constexpr uint8_t kVanillaVersion = 109, kMbfVersion = 203;
  const Memory& memory = evidence.recorded.memory();
  const Snapshot& early = *evidence.recorded_early;
  const Snapshot& last = *evidence.recorded_last;
  const auto pointers = last.where<Address>([](Address value) { return value != 0; });

  controls.demo_end = only("the end of a demo", keep_if(pointers, [&](Variable end) {
                             constexpr size_t kGrowth =
                                 (probe::kLastTic - Evidence::kEarlyTic) * kBytesPerTic;
                             return last.at<Address>(end) - early.at<Address>(end) == kGrowth &&
                                    !memory.probe(last.at<Address>(end), 1).bytes().empty();
                           }));
  const Address first_tic = last.at<Address>(controls.demo_end) - probe::kLastTic * kBytesPerTic;
  controls.demo_begin = only("the start of a demo", keep_if(pointers, [&](Variable begin) {
                               const auto header = last.at<Address>(begin);
                               return header < first_tic && first_tic - header <= kLongestHeader &&
                                      memory.at<uint8_t>(header) ==
                                          (evidence.is_boom ? kMbfVersion : kVanillaVersion);
                             }));
}

}  // namespace

void learn_controls(const Evidence& evidence, Layout& layout) {
  const Memory& memory = evidence.played.memory();
  ControlsLayout& controls = layout.controls;

  const SettingRows rows = find_setting_rows(*evidence.last, memory);
  const ValuePlace place = learn_value_place(rows, memory);
  size_t count = 0;
  for (auto row = rows.begin(); row != rows.end(); row = rows.upper_bound(row->first)) {
    const std::string& name = row->first;
    if (!LiveSettings::uses(name)) continue;
    // The table also has rows for other games' settings, with no variable.
    const std::vector<Variable> values = values_of(name, rows, place, memory);
    if (values.empty()) continue;
    if (count == controls.settings.size()) throw UnknownEngine("it has too many settings");
    Setting& setting = controls.settings[count++];
    name.copy(setting.name.data(), setting.name.size() - 1);
    setting.value = only("the setting " + name, values);
  }
  layout.level.is_limit_removing = rows.contains("crispy_hires");

  const auto entry = [&](std::string_view picture) {
    return only(fmt::format("the menu entry {}", picture), menu_entries(evidence, picture));
  };
  const std::vector<Variable> options = menu_entries(evidence, "M_OPTION");
  if (options.empty() || options.size() > controls.options_entries.size()) {
    refuse_search("the menu entry M_OPTION", options.size());
  }
  std::ranges::copy(options, controls.options_entries.begin());
  controls.effects_volume_entry = entry("M_SFXVOL");
  controls.music_volume_entry = entry("M_MUSVOL");
  learn_demo_buffer(evidence, controls);
}

}  // namespace vecdoom::game
