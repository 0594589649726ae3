#include "sources/game/game.hpp"

#include "sources/game/launcher/engine.hpp"
#include "sources/game/observer.hpp"

namespace vecdoom::game {

Game::Game(const wad::Resources& resources, const Options& options)
    : resources_(resources), engine_(std::make_unique<Engine>(options, resources.archive())) {}

Game::~Game() = default;

const Tic* Game::next() {
  if (observer_) engine_->resume(controls_.take(in_level_));
  const std::optional<Halt> halt = engine_->await_halt();
  if (!halt) return nullptr;
  in_level_ = halt->holds_mouse;
  try {
    if (!observer_) observer_ = std::make_unique<Observer>(resources_, *halt);
    return &observer_->observe(*halt);
  } catch (const UnknownEngine& error) {
    // An engine that is killed while it is being read looks like an unknown one.
    engine_->require_healthy(std::chrono::milliseconds(200));
    engine_->refuse(error.what());
  }
}

}  // namespace vecdoom::game
