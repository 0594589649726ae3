#pragma once

#include "sources/game/calibration/probe_run.hpp"

namespace vecdoom::game {

/// Both runs of the probe, halted at probe::kLastTic, with their variables from earlier tics.
struct Evidence {
  static constexpr int kEarlyTic = 12;  // soon after the pickups
  static constexpr int kAimingTic =
      probe::kFireTic + 2;  // the trigger is pulled, with no flash yet

  /// Runs the probe. Throws UnknownEngine if the engine does not play it.
  explicit Evidence(const Options& game);

  /// The 32-bit variables that keep these values in the two runs.
  std::vector<Variable> numbers(int32_t when_played, int32_t when_recorded) const;

  /// The only one of those.
  Variable number(std::string_view what, int32_t when_played, int32_t when_recorded) const;

  bool is_boom = false;  // the engine has complevels and Boom's scrollers
  ProbeRun played;
  ProbeRun recorded;
  std::vector<Variable> clocks;  // the level's, and any that have kept step with it

  // Of the played run.
  std::optional<Snapshot> early, aiming, last;
  std::vector<Pointer> pointers;

  std::optional<Snapshot> recorded_early, recorded_last;
};

// The steps of calibration, in their order. Each fills in its part of the layout, may use the parts
// before it, and throws UnknownEngine for a field that is missing or tied.

void learn_art(const Evidence& evidence, Layout& layout);
void learn_level(const Evidence& evidence, Layout& layout);
void learn_things(const Evidence& evidence, Layout& layout);
void learn_players(const Evidence& evidence, Layout& layout);
void learn_controls(const Evidence& evidence, Layout& layout);
/// What shows only when the runs go on, so this comes last.
void learn_by_playing(Evidence& evidence, Layout& layout);

/// The number that the engine has given to a lump of the probe.
int32_t lump_number(const Memory& memory, const ArtLayout& art, std::string_view name);

/// Copies of the first `count` structs of the array that `begin` points at.
std::vector<Record> read_structs(const Memory& memory, Variable begin, size_t size, int count);

}  // namespace vecdoom::game
