#include "assets/wad/animations.hpp"

#include <unordered_map>

namespace vecdoom::wad {
namespace {

/// Far more than any real animation has. It bounds the work that a hostile lump can cause.
constexpr size_t kMostCycleFrames = 1024;

/// Both lumps store a name in nine bytes.
Name read_terminated_name(LumpReader& reader) {
  const Name name = reader.name();
  reader.skip(1);
  return name;
}

/// Names in the engine's order. A cycle is all that lies between its first name and its last.
class NameOrder {
 public:
  /// `replaces` says whether this name, if it is known already, now stands for the new place.
  void add(Name name, bool replaces) {
    size_t& place = places_.try_emplace(name, names_.size()).first->second;
    if (replaces) place = names_.size();
    names_.push_back(name);
  }

  std::vector<Name> from_to(Name first, Name last) const {
    const auto from = places_.find(first);
    const auto to = places_.find(last);
    if (from == places_.end() || to == places_.end() || to->second < from->second) return {};
    const size_t count = std::min(to->second - from->second + 1, kMostCycleFrames);
    const auto frames = std::span(names_).subspan(from->second, count);
    return {frames.begin(), frames.end()};
  }

 private:
  std::vector<Name> names_;
  std::unordered_map<Name, size_t> places_;
};

}  // namespace

std::vector<Cycle> read_animated(const Resources& resources) {
  constexpr size_t kRecordSize = 23;
  constexpr uint8_t kEnd = 0xff;
  const Lump* lump = resources.archive().find(Name("ANIMATED"));
  if (lump == nullptr) return {};
  NameOrder textures;
  NameOrder flats;
  for (const Texture& texture : resources.textures().all()) textures.add(texture.name, false);
  for (const Lump& flat : resources.archive().flats()) flats.add(flat.name, true);

  std::vector<Cycle> cycles;
  for (LumpReader reader(*lump); reader.left() >= kRecordSize;) {
    const uint8_t kind = reader.u8();
    if (kind == kEnd) break;
    const bool of_flats = (kind & 1) == 0;
    const Name last = read_terminated_name(reader);
    const Name first = read_terminated_name(reader);
    reader.skip(4);  // the tics of a frame
    Cycle cycle{of_flats, (of_flats ? flats : textures).from_to(first, last)};
    if (!cycle.frames.empty()) cycles.push_back(std::move(cycle));
  }
  return cycles;
}

Name other_switch_state(const Archive& archive, Name texture) {
  constexpr size_t kRecordSize = 20;
  if (const Lump* lump = archive.find(Name("SWITCHES"))) {
    for (LumpReader reader(*lump); reader.left() >= kRecordSize;) {
      const Name off = read_terminated_name(reader);
      const Name on = read_terminated_name(reader);
      if (reader.u16() == 0) break;  // the games that have it; none ends the list
      if (texture == off) return on;
      if (texture == on) return off;
    }
  }
  std::string letters(texture.view());
  if (!letters.starts_with("SW1") && !letters.starts_with("SW2")) return {};
  letters[2] = letters[2] == '1' ? '2' : '1';
  return Name(letters);
}

}  // namespace vecdoom::wad
