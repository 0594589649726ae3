#pragma once

#include <memory>

#include "assets/wad/resources.hpp"
#include "base/picture.hpp"
#include "frame/scene.hpp"
#include "sources/game/controls.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

class Engine;
class Observer;

struct Tic {
  Scene scene;               // numbered from 1, with no gaps
  IndexedPicture frame;      // the engine's own; empty for the first tic, which it does not draw
  bool holds_mouse = false;  // true while the player is in a level, with no menu up
};

/// A stock engine as a source of Scenes. It runs only when it is asked for a tic, so the caller
/// sets the pace. The thread that makes it must outlive it.
class Game {
 public:
  /// Starts the engine. `resources` must be of `options.wads`.
  Game(const wad::Resources& resources, const Options& options);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Runs one tic. The result is valid until the next call, and null once the player has quit or
  /// the demo has ended. Throws an Error if the engine dies or cannot be understood.
  const Tic* next();

  Controls& controls() { return controls_; }

 private:
  const wad::Resources& resources_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Observer> observer_;
  Controls controls_;
  bool in_level_ = false;
};

}  // namespace vecdoom::game
