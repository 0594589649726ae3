#include "sources/game/observer.hpp"

#include <algorithm>
#include <utility>

#include "base/cpu_time.hpp"

namespace vecdoom::game {

Observer::Observer(const wad::Resources& resources, const Memory& memory, const Layout& layout)
    : resources_(resources),
      memory_(memory),
      layout_(layout),
      catalog_(memory, layout.art, resources),
      renderer_(resources, kDoomSize),
      painter_(resources, kDoomSize),
      screen_reader_(resources, layout.level.complevel.has_value()) {}

bool Observer::follow_level(const Halt& halt) {
  // A level that begins again may lie at the very addresses that it had, but its clock goes back.
  const LoadedLevel level = read_loaded_level(memory_, layout_.level);
  const int32_t time = memory_.at(layout_.level.time);
  const bool is_same = std::exchange(level_, level) == level;
  if (std::exchange(level_time_, time) <= time && is_same) return false;

  level_reader_.reset();
  if (level.sectors == 0) return false;
  level_reader_.emplace(memory_, layout_, catalog_, resources_,
                        prove_level(memory_, layout_, level, resources_.archive()));
  memory_.write(halt.survey_plan, plan_survey(memory_, layout_, level));
  is_new_level_ = true;
  return true;
}

const Scene& Observer::observe(const Halt& halt, IndexedPicture& frame, bool had_keys) {
  // Only a key opens a menu, and the engine may take a tic or two to draw it.
  constexpr int kSlowestAnswer = 3;
  tics_since_keys_ = had_keys ? 0 : std::min(tics_since_keys_ + 1, kSlowestAnswer);
  const bool new_level = std::exchange(is_new_level_, false);
  if (level_reader_) level_reader_->apply_survey(halt);

  const bool could_rest =
      !halt.holds_mouse && !new_level && is_held() && tics_since_keys_ == kSlowestAnswer;
  if (could_rest) std::swap(resting_frame_, frame);
  copy_frame(halt, frame);
  if (could_rest && frame == resting_frame_) return scene_;

  LevelReader::Reading reading = level_reader_ ? level_reader_->read() : LevelReader::Reading{};
  // The renderer visits the player's sector on each tic that it draws.
  shows_view_ = reading.visited || new_level;
  const bool was_playing = std::exchange(is_playing_, is_playing(halt));
  const bool may_have_opened = !is_playing_ && (was_playing || tics_since_keys_ < kSlowestAnswer);

  // dsda-doom shows no frame on a tic that would begin a wipe, so `frame` is of the screen before.
  if (!halt.drew_frame && halt.pixels != 0) {
    if (shows_view_) scene_ = std::move(reading.scene);
    return scene_;
  }

  const auto began = cpu_time_of_this_thread();
  scene_ = shows_view_
               ? view_with_overlay(std::move(reading.scene), frame, may_have_opened || new_level)
               : flat_screen(frame);
  screen_time_ += cpu_time_of_this_thread() - began;
  return scene_;
}

bool Observer::is_held() const {
  const auto holds_game = [](const ScreenPatch& patch) {
    const Role role = part_of(patch.name).role;
    return is_of_menu(role) || role == Role::banner;
  };
  return !(level_reader_ && level_reader_->shows_message()) &&
         std::ranges::any_of(scene_.overlay.screen.patches, holds_game);
}

void Observer::copy_frame(const Halt& halt, IndexedPicture& frame) const {
  if (halt.pixels == 0) return;
  if (halt.size != kDoomSize) {
    throw UnknownEngine(
        fmt::format("its screen is {}x{}, not 320x200", halt.size.width, halt.size.height));
  }
  if (frame.pixels.empty()) frame = IndexedPicture(kDoomSize);
  memory_.read_some(halt.pixels, frame.pixels.data(), frame.pixels.size());
}

Scene Observer::view_with_overlay(Scene scene, const IndexedPicture& frame, bool may_have_opened) {
  // On nearly all tics nothing lies over the view, and that can be told without a raster of ours.
  const bool was_bare = !scene_.map.empty() && scene_.overlay.screen == Screen{};
  if (frame.pixels.empty() || (was_bare && !may_have_opened && screen_reader_.seems_bare(frame))) {
    return scene;
  }
  const IndexedPicture& view = raster_of(scene);
  if (!is_playing_ && screen_reader_.hides(frame, view)) return flat_screen(frame);
  scene.overlay.screen = screen_reader_.read_over(frame, view);
  // The engine never paints a wall that has no texture, so a closed menu may still lie on one.
  if (is_playing_) scene.overlay.screen.patches.clear();
  return scene;
}

/// Under a menu or a pause the world stands still, and is painted once.
const IndexedPicture& Observer::raster_of(const Scene& scene) {
  painted_.overlay = scene.overlay;
  if (raster_ == nullptr || scene != painted_) {
    try {
      raster_ = &painter_.paint(renderer_.render(scene));
    } catch (const Error&) {
      raster_ = &black_;  // A view that is too costly to paint must not end the game.
    }
    painted_ = scene;
  }
  return *raster_;
}

Scene Observer::flat_screen(const IndexedPicture& frame) {
  if (frame.pixels.empty()) return {};
  return {.overlay = {.screen = screen_reader_.read_flat(frame)}};
}

}  // namespace vecdoom::game
