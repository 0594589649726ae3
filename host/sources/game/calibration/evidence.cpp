#include "sources/game/calibration/evidence.hpp"

#include "sources/game/launcher/engines/description.hpp"

namespace vecdoom::game {
namespace {

/// The level's clock counts up by one each tic, except in the pause.
std::vector<Variable> find_clocks(ProbeRun& run) {
  constexpr int kTicsAfter = 3;
  run.run(probe::kPauseAfter);
  const Snapshot before = run.snapshot();
  run.run(probe::kPauseLength + kTicsAfter);
  const Snapshot after = run.snapshot();
  const auto is_at_pause = [](int32_t value) { return value == probe::kPauseAfter; };
  std::vector<Variable> clocks = keep_if(before.where(is_at_pause), [&](Variable clock) {
    return after.at(clock) == probe::kPauseAfter + kTicsAfter;
  });
  if (clocks.empty()) refuse_search("the level's clock", 0);
  return clocks;
}

Snapshot run_to(ProbeRun& run, Variable clock, int tic) {
  run.run(tic - run.memory().at(clock));
  if (run.memory().at(clock) != tic) throw UnknownEngine("it does not run one tic at a time");
  return run.snapshot();
}

}  // namespace

Evidence::Evidence(const Options& game)
    : is_boom(describe_engine(game.engine).features >= FeatureSet::boom),
      played(game, probe::kPlayed),
      recorded(game, probe::kRecorded),
      clocks(find_clocks(played)) {
  const Variable clock = clocks.front();
  early = run_to(played, clock, kEarlyTic);
  aiming = run_to(played, clock, kAimingTic);
  last = run_to(played, clock, probe::kLastTic);
  pointers = follow_pointers(played.memory());
  recorded.run(kEarlyTic);
  recorded_early = recorded.snapshot();
  recorded.run(probe::kLastTic - kEarlyTic);
  recorded_last = recorded.snapshot();
}

std::vector<Variable> Evidence::numbers(int32_t when_played, int32_t when_recorded) const {
  const auto fits = [&](int32_t value) { return value == when_played; };
  return keep_if(last->where(fits), [&](Variable variable) {
    return early->at(variable) == when_played && recorded_early->at(variable) == when_recorded &&
           recorded_last->at(variable) == when_recorded;
  });
}

Variable Evidence::number(std::string_view what, int32_t when_played, int32_t when_recorded) const {
  return only(what, numbers(when_played, when_recorded));
}

int32_t lump_number(const Memory& memory, const ArtLayout& art, std::string_view name) {
  constexpr int32_t kMostLumps = 10'000;  // the probe's, and the engine's own
  for (int32_t number = 0; number < kMostLumps; ++number) {
    if (memory.name(art.lumps, number) == Name(name)) return number;
  }
  refuse_search(fmt::format("the lump {}", name), 0);
}

std::vector<Record> read_structs(const Memory& memory, Variable begin, size_t size, int count) {
  std::vector<Record> structs;
  structs.reserve(count);
  for (int i = 0; i < count; ++i) {
    structs.push_back(memory.read(memory.at<Address>(begin) + i * size, size));
  }
  return structs;
}

}  // namespace vecdoom::game
