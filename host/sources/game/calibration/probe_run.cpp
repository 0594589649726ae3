#include "sources/game/calibration/probe_run.hpp"

#include "base/files.hpp"
#include "sources/game/launcher/engines/description.hpp"

namespace vecdoom::game {

ProbeRun::ProbeRun(const Options& game, const probe::Variant& which) : variant(which) {
  const auto write = [&](const char* name, const std::string& bytes) {
    write_file(folder_.path() / name, bytes, Durability::unsynced);
    return folder_.path() / name;
  };
  Options options{.engine = game.engine};
  options.timeout = game.timeout;
  options.wads = {write("doom2.wad", probe::iwad(variant))};
  options.patches = {write("probe.deh", probe::patch())};
  if (&variant == &probe::kPlayed) {
    options.demo = write("probe.lmp", probe::demo());
  } else {
    options.warp = std::to_string(variant.map);
    options.arguments = {"-skill", "4", "-record", folder_.path() / "recorded"};
    options.complevel = variant.complevel;
  }
  archive_.add_file(options.wads[0]);
  engine_.emplace(options, archive_);
}

void ProbeRun::run(int tics, const Resume& input) {
  for (int tic = 0; tic < tics; ++tic) {
    if (memory_) engine_->resume(input);
    std::optional<Halt> halt;
    try {
      halt = engine_->await_halt({});
    } catch (const Error& error) {
      throw UnknownEngine(fmt::format("it did not play the probe map: {}", error.what()));
    }
    if (!halt) throw UnknownEngine("it left the probe map early");
    require_palette(*halt);
    memory_.emplace(*halt);
  }
}

void require_palette(const Halt& halt) {
  if (!halt.is_true_color) return;
  throw UnknownEngine(
      "it is a true-colour build, and menus can be read only from a picture of 256 colours");
}

}  // namespace vecdoom::game
