#pragma once

#include <chrono>

#include "renderer/painter.hpp"
#include "renderer/renderer.hpp"
#include "sources/game/memory/level.hpp"
#include "sources/game/memory/level_reader.hpp"
#include "sources/game/screen/screen_reader.hpp"

namespace vecdoom::game {

/// Works out, at each halt of the engine, what it is showing.
class Observer {
 public:
  /// Throws UnknownEngine if the engine's tables make no sense.
  Observer(const wad::Resources& resources, const Memory& memory, const Layout& layout);

  /// Comes first at each tic. Returns true if the engine has loaded a level since the last. That is
  /// then proved, and observe() needs a new halt, with the adapter's first survey of it.
  bool follow_level(const Halt& halt);

  /// Brings `frame` up to date too. `had_keys` is whether any went to the engine for this tic.
  const Scene& observe(const Halt& halt, IndexedPicture& frame, bool had_keys);

  /// Whether the player is in control of a level. dsda-doom holds the mouse on a tally too.
  bool is_playing(const Halt& halt) const { return halt.holds_mouse && shows_view_; }

  /// What the player has seen of the level, if there is one. This reads all its lines.
  Automap read_automap() const { return level_reader_ ? level_reader_->read_automap() : Automap{}; }

  /// The CPU time that has gone to making sense of the engine's screen.
  std::chrono::nanoseconds screen_time() const { return screen_time_; }

 private:
  /// By a menu or a pause. Then the world is read only when the frame changes.
  bool is_held() const;

  void copy_frame(const Halt& halt, IndexedPicture& frame) const;
  Scene view_with_overlay(Scene scene, const IndexedPicture& frame, bool may_have_opened);
  Scene flat_screen(const IndexedPicture& frame);
  const IndexedPicture& raster_of(const Scene& scene);

  const wad::Resources& resources_;
  const Memory& memory_;
  const Layout& layout_;
  Catalog catalog_;
  LoadedLevel level_;
  int32_t level_time_ = 0;
  std::optional<LevelReader> level_reader_;
  bool is_new_level_ = false;
  bool shows_view_ = false;
  bool is_playing_ = false;
  int tics_since_keys_ = 0;
  IndexedPicture resting_frame_;

  renderer::Renderer renderer_;
  renderer::Painter painter_;
  Scene painted_;
  const IndexedPicture* raster_ = nullptr;
  const IndexedPicture black_{kDoomSize};
  ScreenReader screen_reader_;
  std::chrono::nanoseconds screen_time_{};

  Scene scene_;
};

}  // namespace vecdoom::game
