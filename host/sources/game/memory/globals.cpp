#include "sources/game/memory/globals.hpp"

#include <algorithm>

#include "base/fixed.hpp"
#include "sources/game/memory/layout.hpp"

namespace vecdoom::game {
namespace {

template <size_t Count>
std::string_view bytes_of(const std::array<int32_t, Count>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

Address aligned(Address address) {
  return address & ~(layout::kPointer - 1);
}

}  // namespace

Globals::Globals(const Memory& memory, const Halt& halt)
    : memory_(memory),
      image_(halt.image),
      zone_(halt.zones[0]),
      original_(memory.read(image_.original, image_.zeroed - image_.variables)) {
  find_settings();
  find_weapons();
}

void Globals::find_settings() {
  using namespace layout::setting;
  const Record image = memory_.probe(image_.begin, image_.zeroed - image_.begin);
  const Address constants = image_.variables - image_.begin;
  for (size_t at = aligned(constants); at + 2 * layout::kPointer <= image.bytes().size();
       at += layout::kPointer) {
    const Address name = image.at<Address>(at + kName) - image_.begin;
    const auto variable = image.at<Address>(at + kVariable);
    if (name >= constants || variable < image_.variables || variable >= image_.end) continue;
    const std::string_view text = image.bytes().substr(name);
    const size_t length = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_");
    if (length > 0 && text[length] == '\0') settings_.emplace(text.substr(0, length), variable);
  }
  if (!settings_.contains("key_fire")) throw UnknownEngine("it has no table of settings");
}

void Globals::find_weapons() {
  // The ammunition, then the states for raising, lowering, holding and firing.
  constexpr std::array kFist{5, 4, 3, 2, 5};
  constexpr std::array kPistol{0, 12, 11, 10, 13};
  constexpr uint32_t kNothing = 4;
  const size_t fist = original_.bytes().find(bytes_of(kFist));
  const size_t pistol = original_.bytes().find(bytes_of(kPistol), fist);
  if (pistol == std::string_view::npos) throw UnknownEngine("it has no table of Doom's weapons");

  for (size_t weapon = 0; weapon < layout::weapon::kCount; ++weapon) {
    const size_t at = fist + weapon * (pistol - fist) + layout::weapon::kAmmo;
    const auto type = memory_.at<uint32_t>(image_.variables + at);
    std::optional<uint8_t>& patched = ammo_types_.emplace_back();
    if (type != original_.at<uint32_t>(at)) patched = std::min(type, kNothing);
  }
}

std::optional<uint8_t> Globals::patched_ammo_type(size_t weapon) const {
  return weapon < ammo_types_.size() ? ammo_types_[weapon] : std::nullopt;
}

Address Globals::menu_routine(std::string_view lump) const {
  using namespace layout::menu_entry;
  const std::string name = std::string(lump) + '\0';
  for (size_t at = 0; (at = original_.bytes().find(name, at + 1)) != std::string_view::npos;) {
    const size_t slot = at - kLump + kRoutine;
    const auto routine = original_.at<Address>(std::min(slot, original_.bytes().size()));
    if (routine > image_.begin && routine < image_.variables) return image_.variables + slot;
  }
  throw UnknownEngine(fmt::format("its menus have no entry {}", lump));
}

// It lies between the number of the sky's flat and the row of the sky's horizon.
std::vector<int32_t> Globals::sky_candidates(int32_t sky_flat) const {
  const int32_t horizon = Fixed::from_int(kDoomSize.height / 2).raw;
  const Record variables = zeroed_variables();
  std::vector<int32_t> candidates;
  for (size_t at = 0; at + 12 <= variables.bytes().size(); at += 4) {
    const std::pair ends(variables.at(at), variables.at(at + 8));
    if (ends == std::pair(sky_flat, horizon) || ends == std::pair(horizon, sky_flat)) {
      candidates.push_back(variables.at(at + 4));
    }
  }
  return candidates;
}

std::vector<Pointer> Globals::pointers_into(Address begin, Address end) const {
  const Record variables = zeroed_variables();
  std::vector<Pointer> pointers;
  for (size_t at = 0; at + layout::kPointer <= variables.bytes().size(); at += layout::kPointer) {
    const auto target = variables.at<Address>(at);
    if (target >= begin && target < end && target == aligned(target)) {
      pointers.push_back({aligned(image_.zeroed) + at, target});
    }
  }
  return pointers;
}

std::vector<Pointer> Globals::heap_pointers() const {
  constexpr Address kEndOfUserSpace = Address{1} << 47;
  const Address zone_end = zone_ + memory_.at<uint32_t>(zone_ + layout::zone::kSize);
  std::vector<Pointer> pointers = pointers_into(std::min(image_.end, zone_ / 2), kEndOfUserSpace);
  std::erase_if(pointers, [&](Pointer pointer) {
    return (pointer.target >= zone_ && pointer.target < zone_end) ||
           (pointer.target >= image_.begin && pointer.target < image_.end);
  });
  return pointers;
}

Record Globals::zeroed_variables() const {
  return memory_.read(aligned(image_.zeroed), image_.end - aligned(image_.zeroed));
}

}  // namespace vecdoom::game
