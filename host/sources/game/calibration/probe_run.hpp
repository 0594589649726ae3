#pragma once

#include <optional>

#include "sources/game/calibration/probe.hpp"
#include "sources/game/calibration/search.hpp"
#include "sources/game/engine/engine.hpp"

namespace vecdoom::game {

/// An engine that plays one variant of the probe. All its files are in a temporary folder.
class ProbeRun {
 public:
  /// Only starts the engine, so that two can start side by side. `game` names it.
  ProbeRun(const Options& game, const probe::Variant& which);

  /// Throws UnknownEngine if the engine ends, or draws in true colour.
  void run(int tics, const Resume& input = {});

  /// These two are for after the first run().
  const Memory& memory() const { return *memory_; }
  Snapshot snapshot() const { return Snapshot(memory()); }

  const probe::Variant& variant;

 private:
  TemporaryFolder folder_;
  wad::Archive archive_;
  std::optional<Engine> engine_;
  std::optional<Memory> memory_;
};

/// Throws UnknownEngine if the engine's frames have no palette, so that its menus cannot be read.
void require_palette(const Halt& halt);

}  // namespace vecdoom::game
