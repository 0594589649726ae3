#pragma once

#include <filesystem>

#include "protocol/files.hpp"

namespace vecdoom::cli {

/// The trace of a running game. It grows under its name, so that a crash keeps it. But a demo can
/// be recorded again, so a part of one is not worth moving an earlier trace for: there it is a
/// draft until it is whole.
class GameTrace {
 public:
  GameTrace(const std::filesystem::path& file, bool is_demo);

  /// Without finish(), the run counts as cut short, and what was written is kept.
  ~GameTrace();
  GameTrace(const GameTrace&) = delete;
  GameTrace& operator=(const GameTrace&) = delete;

  void write(const Scene& scene) { writer_.write(scene); }
  void finish();

 private:
  protocol::Writer<Scene> writer_;
  bool is_finished_ = false;
};

}  // namespace vecdoom::cli
