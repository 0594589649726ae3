#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <span>

#include "outputs/beam/sound_cards.hpp"

namespace vecdoom::beam {

/// Plays one frame of sound on a card, over and over, until it is given the next. From the first
/// frame until it is destroyed, the card never falls silent.
class SoundPlayer {
 public:
  /// `card` is a part of the card's name. The card may have another rate than is wanted, and more
  /// channels. Throws an Error that names the cause if it cannot be used.
  SoundPlayer(const std::string& card, SoundFormat wanted);
  ~SoundPlayer();
  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;

  SoundFormat format() const { return format_; }

  /// Returns once the frame has begun, which is when the one before it ends. Throws an Error if the
  /// card has been unplugged.
  void play(std::vector<int16_t> frame);

  /// Returns once the current frame has been played to its end. It then goes on repeating.
  void finish_frame();

 private:
  /// Called on SDL's audio thread.
  void fill(std::span<int16_t> buffer);

  AudioSystem system_;
  std::string name_;
  uint32_t device_ = 0;
  SoundFormat format_;

  std::mutex mutex_;
  std::condition_variable frame_begun_;
  std::vector<int16_t> playing_;
  std::vector<int16_t> next_;  // or the frame before, so that the audio thread need not free it
  bool has_next_ = false;
  size_t position_ = 0;
  uint64_t frames_begun_ = 0;
};

}  // namespace vecdoom::beam
