#pragma once

#include <future>
#include <list>

#include "cli/outputs.hpp"
#include "display/live_recorder.hpp"
#include "outputs/video/sound_track.hpp"

namespace vecdoom::cli {

/// Hands a game's sound to whichever clips are being recorded. Any thread may call it.
class SoundBus {
 public:
  /// It takes all sound from now on, for as long as it lives.
  std::shared_ptr<video::SoundTrack> open_track();

  void add(std::span<const int16_t> samples, int rate);

 private:
  std::mutex mutex_;
  std::list<std::weak_ptr<video::SoundTrack>> tracks_;
};

/// As --device shows it, or else the screen. `sound` may be null.
std::unique_ptr<Recording> open_clip(const std::filesystem::path& file, const OutputOptions& output,
                                     SoundBus* sound);

/// Starts and stops clips in the current folder at the press of a key. No failure ends the game.
class ClipKey {
 public:
  ClipKey(const OutputOptions& output, SoundBus* sound, std::function<display::Feed()> subscribe)
      : output_(output), sound_(sound), subscribe_(std::move(subscribe)) {}
  ~ClipKey() { stop(); }
  ClipKey(const ClipKey&) = delete;
  ClipKey& operator=(const ClipKey&) = delete;

  void press();

  /// Stops a clip that has failed.
  void check();

  /// What the player should see of it. Any thread may ask.
  std::string caption() const;

 private:
  void stop();
  void say(std::string caption, std::chrono::seconds duration);

  const OutputOptions& output_;
  SoundBus* const sound_;
  const std::function<display::Feed()> subscribe_;
  int number_ = 0;
  std::unique_ptr<display::LiveRecorder> recorder_;

  mutable std::mutex mutex_;  // guards this group
  std::string caption_;
  std::chrono::steady_clock::time_point caption_end_;

  std::list<std::future<void>> finishing_;  // last, so that they end before the rest goes
};

}  // namespace vecdoom::cli
