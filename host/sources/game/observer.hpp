#pragma once

#include <chrono>

#include "renderer/painter.hpp"
#include "renderer/renderer.hpp"
#include "sources/game/memory/level_reader.hpp"
#include "sources/game/screen/screen_reader.hpp"

namespace vecdoom::game {

/// Works out, at each halt of the engine, what it is showing.
class Observer {
 public:
  Observer(const wad::Resources& resources, const Memory& memory, const Catalog& catalog,
           const Globals& globals);

  /// Brings `frame` up to date too. `had_keys` is whether any went to the engine for this tic.
  const Scene& observe(const Halt& halt, IndexedPicture& frame, bool had_keys);

  /// The CPU time that has gone to making sense of the engine's screen.
  std::chrono::nanoseconds screen_time() const { return screen_time_; }

 private:
  /// By a menu or a pause. Then the world is read only when the frame changes.
  bool is_held() const;

  /// True if the engine has loaded another level since the last tic.
  bool follow_level(const Halt& halt);
  void copy_frame(const Halt& halt, IndexedPicture& frame) const;
  void keep_message(Hud& hud);
  Scene view_with_overlay(Scene scene, const IndexedPicture& frame, bool may_have_opened);
  Scene flat_screen(const Scene& unseen, const IndexedPicture& frame);
  const IndexedPicture& raster_of(const Scene& scene);

  const wad::Resources& resources_;
  const Memory& memory_;
  const Catalog& catalog_;
  const Globals& globals_;
  std::optional<LevelReader> level_reader_;
  std::vector<Pointer> map_markers_;
  Address last_mark_ = 0;
  bool was_visited_ = false;
  bool is_playing_ = false;
  int tics_since_keys_ = 0;
  IndexedPicture resting_frame_;

  renderer::Renderer renderer_;
  renderer::Painter painter_;
  Scene painted_;
  const IndexedPicture* raster_ = nullptr;
  ScreenReader screen_reader_;
  std::chrono::nanoseconds screen_time_{};

  std::string message_;
  int message_tics_left_ = 0;
  Scene scene_;
};

}  // namespace vecdoom::game
