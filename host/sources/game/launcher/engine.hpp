#pragma once

#include <memory>
#include <optional>

#include "assets/wad/archive.hpp"
#include "base/folders.hpp"
#include "sources/game/adapter/handshake.hpp"
#include "sources/game/launcher/options.hpp"
#include "sources/game/launcher/process.hpp"

namespace vecdoom::game {

/// A stock engine with the hook inside it, run one tic at a time.
class Engine {
 public:
  Engine(const Options& options, const wad::Archive& archive);
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Lets a halted engine run its next tic.
  void resume(const Resume& input);

  /// Nothing if the game is over. Throws an Error if the engine has died or does not answer.
  std::optional<Halt> await_halt();

  /// Throws an Error if the engine has ended in any way but a normal exit.
  void require_healthy(std::chrono::milliseconds patience) const;

  /// Throws an Error that says that this engine is not one that we can read, and why.
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  Options options_;
  const wad::Archive& archive_;
  bool answered_ = false;
  TemporaryFolder scratch_;
  std::optional<Descriptor> socket_;
  std::optional<Process> process_;
};

}  // namespace vecdoom::game
