#pragma once

#include "sources/game/launcher/options.hpp"

namespace vecdoom::game {

/// The demo that -record asks for. The engine writes it as it leaves and heeds no error, so it
/// writes a draft, which takes the demo's name only if it is whole.
class DemoRecording {
 public:
  /// Throws an Error if the demo could not be written where it is wanted.
  DemoRecording(const Options& options, const std::filesystem::path& scratch);

  bool is_wanted() const { return !path_.empty(); }
  const std::filesystem::path& path() const { return path_; }

  /// For the engine, ahead of the user's own.
  std::vector<std::string> arguments() const;

  /// Once the engine has left. Throws an Error if there is no whole demo.
  void publish() const;

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_;  // without its extension, which the engine adds
};

}  // namespace vecdoom::game
