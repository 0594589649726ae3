// Learns what shows only as the engine runs on: its mark on the sectors that it draws, whose view
// it shows, and which variables say what map to load.

#include "sources/game/calibration/evidence.hpp"
#include "sources/game/input/actions.hpp"
#include "sources/game/input/buttons.hpp"

namespace vecdoom::game {
namespace {

/// Each frame puts a new number into the sectors that it shows, and nobody can see the lamp's.
Offset learn_visit(ProbeRun& run, const Layout& layout) {
  const auto read_boxes = [&] {
    return read_structs(run.memory(), layout.level.sectors, layout.sector.size, probe::kBoxes);
  };
  const std::vector<Record> before = read_boxes();
  run.run(1);
  const std::vector<Record> after = read_boxes();
  return only("the renderer's mark on a sector",
              offsets_where<int32_t>(layout.sector.size, [&](Offset at) {
                return after[probe::kViewerBox].at(at) > before[probe::kViewerBox].at(at) &&
                       after[probe::kLampBox].at(at) == 0 &&
                       after[probe::kCollectorBox].at(at) == before[probe::kCollectorBox].at(at);
              }));
}

/// Holds an action's key for one tic. Chocolate Doom still has its default key, and dsda-doom the
/// one that the launcher has set.
void press(ProbeRun& run, const std::string& default_key, ActionId action) {
  for (const InputEvent::Kind kind : {InputEvent::Kind::key_down, InputEvent::Kind::key_up}) {
    Resume input{.count = 1};
    input.events[0] = {
        .kind = kind, .code = dsda_key(action), .scancode = place_of_key(default_key)};
    run.run(1, input);
  }
}

Variable learn_viewer(Evidence& evidence) {
  press(evidence.played, "F12", action_id("watch"));
  const Snapshot watching = evidence.played.snapshot();
  const auto is_next = [](int32_t value) { return value == probe::kViewer + 1; };
  return only("the viewer", keep_if(watching.where(is_next), [&](Variable viewer) {
                return evidence.early->at(viewer) == probe::kViewer &&
                       evidence.last->at(viewer) == probe::kViewer &&
                       evidence.recorded_last->at(viewer) == 0;
              }));
}

/// Parts a variable from the engine's copies of it. Each candidate is given a value of its own, and
/// once the engine has run on, the original is the one whose value has spread.
class SpreadTest {
 public:
  SpreadTest(const Memory& memory, std::vector<Variable> candidates)
      : memory_(memory), candidates_(std::move(candidates)) {
    int32_t value = 0;
    for (const Variable variable : candidates_) memory.write(variable, ++value);
  }

  Variable original(std::string_view what) const {
    std::vector<Variable> found;
    for (int32_t number = 1; number <= std::ssize(candidates_); ++number) {
      const auto has_it = [&](Variable variable) { return memory_.at(variable) == number; };
      if (std::ranges::count_if(candidates_, has_it) > 1) found.push_back(candidates_[number - 1]);
    }
    return only(what, found.empty() ? candidates_ : found);
  }

 private:
  const Memory& memory_;
  std::vector<Variable> candidates_;
};

/// The dead player starts the level again. dsda-doom then copies the map's numbers, and of the
/// counters that have kept step with the level's clock, only the clock goes back.
void learn_from_restart(Evidence& evidence, LevelLayout& level) {
  using probe::kPlayed, probe::kRecorded;
  const Memory& memory = evidence.recorded.memory();
  const std::vector<Variable> maps = evidence.numbers(kPlayed.map, kRecorded.map);
  if (maps.size() > probe::kSpareMaps) refuse_search("the map's number", maps.size());
  const SpreadTest map(memory, maps);
  const SpreadTest episode(memory, evidence.numbers(kPlayed.episode, kRecorded.episode));
  press(evidence.recorded, "Space", action_id("use"));
  evidence.recorded.run(1);
  level.episode = episode.original("the episode's number");
  level.map = map.original("the map's number");
  level.time = only("the level's clock", keep_if(evidence.clocks, [&](Variable clock) {
                      return memory.at(clock) > 0 && memory.at(clock) < Evidence::kEarlyTic;
                    }));
}

}  // namespace

void learn_by_playing(Evidence& evidence, Layout& layout) {
  layout.sector.visit = learn_visit(evidence.played, layout);
  layout.player.viewer = learn_viewer(evidence);
  learn_from_restart(evidence, layout.level);
}

}  // namespace vecdoom::game
