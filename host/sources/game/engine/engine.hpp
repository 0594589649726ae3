#pragma once

#include <optional>
#include <stop_token>

#include "assets/wad/archive.hpp"
#include "base/folders.hpp"
#include "base/process.hpp"
#include "sources/game/adapter/handshake.hpp"
#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// A stock engine with the adapter inside it, run from halt to halt.
class Engine {
 public:
  /// `options.engine` is the program's path.
  Engine(const Options& options, const wad::Archive& archive);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Lets a halted engine go on.
  void resume(const Resume& input);

  /// Nothing if the game is over, or on `stop`. Throws an Error if the engine has died or does not
  /// answer.
  std::optional<Halt> await_halt(const std::stop_token& stop);

  /// Gives the engine time to take leave of its peers and to write its demo. Without this call it
  /// is simply killed.
  void hang_up();

  /// What it has mixed since the last call.
  void read_sound(std::vector<int16_t>& samples);

  /// Throws an Error if the engine has ended in any way but a normal exit.
  void require_healthy(std::chrono::milliseconds timeout) const;

  /// Throws an Error that says that this engine is not one that we can read, and why.
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  [[noreturn]] void give_up();
  std::string name() const;
  std::string advice() const;

  Options options_;
  const wad::Archive& archive_;
  bool answered_ = false;
  TemporaryFolder scratch_;
  std::optional<Descriptor> socket_;
  std::optional<Descriptor> sound_;
  std::optional<Process> process_;
};

}  // namespace vecdoom::game
