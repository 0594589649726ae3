#pragma once

#include "base/folders.hpp"
#include "sources/game/launcher/options.hpp"
#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// The demo that -record asks for. The engine keeps it in memory until it quits, and heeds no error
/// in writing it. So we copy each tic's bytes as they come, and write the file ourselves.
class DemoRecording {
 public:
  /// Throws an Error if the demo could not be written where it is wanted.
  explicit DemoRecording(const Options& options);

  /// With a file of ours after -record, so that the engine leaves the user's alone.
  Options for_engine(Options options) const;

  /// At each halt.
  void copy_from(const Memory& memory, const ControlsLayout& layout);

  // Both are for after the engine has gone, and throw an Error if the demo cannot be written.

  /// Replaces any earlier file.
  void finish() const;

  /// For a game that was cut short. An earlier file stays, and the demo then gets another name.
  void finish_early() const;

 private:
  std::string bytes() const;

  WarningSink notify_;
  std::filesystem::path path_;
  TemporaryFolder folder_;
  std::string copy_;  // without the mark of its end
};

}  // namespace vecdoom::game
