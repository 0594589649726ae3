#pragma once

#include "renderer/painter.hpp"
#include "renderer/renderer.hpp"
#include "sources/game/game.hpp"
#include "sources/game/memory/level_reader.hpp"
#include "sources/game/screen/screen_reader.hpp"

namespace vecdoom::game {

/// Works out, at each halt of the engine, what it is showing.
class Observer {
 public:
  Observer(const wad::Resources& resources, const Halt& first_halt);

  const Tic& observe(const Halt& halt);

 private:
  /// True if the engine has loaded another level since the last tic.
  bool follow_level(const Halt& halt);
  void copy_frame(const Halt& halt);
  void keep_message(Hud& hud);
  Scene view_with_overlay(Scene scene);
  Scene flat_screen(const Scene& unseen);

  const wad::Resources& resources_;
  Memory memory_;
  Catalog catalog_;
  std::optional<LevelReader> level_reader_;
  Address searched_at_mark_ = 0;
  bool was_visited_ = false;

  renderer::Renderer renderer_;
  renderer::Painter painter_;
  ScreenReader screen_reader_;

  std::string message_;
  int message_tics_left_ = 0;
  Tic tic_;
};

}  // namespace vecdoom::game
