#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

struct Pointer {
  Address variable = 0;
  Address target = 0;

  friend bool operator==(Pointer, Pointer) = default;
};

/// The engine's global variables. Its executable has no symbols, so each is found by what it holds,
/// or through a table that points to it.
class Globals {
 public:
  /// Throws UnknownEngine if a table cannot be found.
  Globals(const Memory& memory, const Halt& halt);

  /// By their names in the configuration files. Those that vecdoom uses are 32-bit numbers.
  const std::map<std::string, Address, std::less<>>& settings() const { return settings_; }

  /// Where the menu entry with this picture keeps the routine that it calls.
  Address menu_routine(std::string_view lump) const;

  /// As Hud::ammo_type: nothing unless a patch has changed it.
  std::optional<uint8_t> patched_ammo_type(size_t weapon) const;

  /// Numbers that may be the sky's texture. Crispy Doom keeps that elsewhere.
  std::vector<int32_t> sky_candidates(int32_t sky_flat) const;

  /// The variables that now point from `begin` up to `end`.
  std::vector<Pointer> pointers_into(Address begin, Address end) const;

  /// Those that point at something from malloc, other than Doom's own heaps.
  std::vector<Pointer> heap_pointers() const;

 private:
  void find_settings();
  void find_weapons();
  Record zeroed_variables() const;

  const Memory& memory_;
  ProgramImage image_;
  Address zone_;
  Record original_;
  std::map<std::string, Address, std::less<>> settings_;
  std::vector<std::optional<uint8_t>> ammo_types_;
};

}  // namespace vecdoom::game
