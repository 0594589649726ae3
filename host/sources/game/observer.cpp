#include "sources/game/observer.hpp"

#include <utility>

#include "base/tic.hpp"
#include "sources/game/screen/automap.hpp"

namespace vecdoom::game {

Observer::Observer(const wad::Resources& resources, const Halt& first_halt)
    : resources_(resources),
      memory_(first_halt.process),
      catalog_(memory_, first_halt, resources.archive()),
      renderer_(resources, kDoomSize),
      painter_(resources, kDoomSize),
      screen_reader_(resources) {}

const Tic& Observer::observe(const Halt& halt) {
  const int32_t number = tic_.scene.tic + 1;
  copy_frame(halt);
  const bool new_level = follow_level(halt);
  LevelReader::Reading reading = level_reader_ ? level_reader_->read() : LevelReader::Reading{};
  if (reading.scene.overlay.hud) keep_message(*reading.scene.overlay.hud);

  // The renderer visits the player's sector on each tic that it draws. So does the noise of a shot
  // fired behind the automap, but never twice running: after a lone visit the last scene stays up.
  const bool was_visited = std::exchange(was_visited_, reading.visited || new_level);
  if (new_level || (reading.visited && was_visited)) {
    tic_.scene = view_with_overlay(std::move(reading.scene));
  } else if (!reading.visited) {
    tic_.scene = flat_screen(reading.scene);
  }
  tic_.scene.tic = number;
  tic_.holds_mouse = halt.holds_mouse;
  return tic_;
}

bool Observer::follow_level(const Halt& halt) {
  if (level_reader_ && level_reader_->is_loaded()) return false;
  level_reader_.reset();

  // Walking the heap is slow, and no level can have come without an allocation.
  const Address mark = allocation_mark(memory_, halt);
  if (mark == std::exchange(searched_at_mark_, mark)) return false;
  std::optional<Level> level = find_level(memory_, halt, resources_.archive());
  if (!level) return false;

  level_reader_.emplace(memory_, catalog_, resources_, std::move(*level));
  searched_at_mark_ = 0;
  message_tics_left_ = 0;
  return true;
}

void Observer::copy_frame(const Halt& halt) {
  if (halt.pixels == 0) return;
  if (halt.size != kDoomSize) {
    throw UnknownEngine(
        fmt::format("its screen is {}x{}, not 320x200 (high resolution and "
                    "widescreen must stay off)",
                    halt.size.width, halt.size.height));
  }
  if (tic_.frame.pixels.empty()) tic_.frame = IndexedPicture(kDoomSize);
  memory_.read_some(halt.pixels, tic_.frame.pixels.data(), tic_.frame.pixels.size());
}

void Observer::keep_message(Hud& hud) {
  constexpr int kMessageTics = 4 * kTicsPerSecond;
  if (!hud.message.empty()) {
    message_ = hud.message;
    message_tics_left_ = kMessageTics;
  }
  if (message_tics_left_ > 0) {
    hud.message = message_;
    --message_tics_left_;
  }
}

Scene Observer::view_with_overlay(Scene scene) {
  if (tic_.frame.pixels.empty()) return scene;
  const IndexedPicture& view = painter_.paint(renderer_.render(scene), painter_.fuzz_position());
  if (screen_reader_.hides(tic_.frame, view)) return flat_screen(scene);
  scene.overlay.screen = screen_reader_.read(tic_.frame, &view);
  return scene;
}

Scene Observer::flat_screen(const Scene& unseen) {
  Scene scene;
  if (tic_.frame.pixels.empty()) return scene;
  scene.overlay.screen = screen_reader_.read(tic_.frame, nullptr);
  const bool is_automap = unseen.overlay.hud && !scene.overlay.screen.lines.empty();
  if (is_automap) {
    scene.overlay.hud = unseen.overlay.hud;
    enlarge_arrow(scene.overlay.screen.lines, unseen.angle);
  }
  return scene;
}

}  // namespace vecdoom::game
