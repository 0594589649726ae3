#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace vecdoom::beam {

/// Plays one frame of sound over and over until it is given the next, so it never runs dry.
class SoundCard {
 public:
  /// `name` is a part of the card's name, or empty for the default card. The card may choose
  /// another rate, and more channels. Throws an Error that lists the cards if none can be used.
  SoundCard(const std::string& name, int sample_rate, int channels);
  ~SoundCard();
  SoundCard(const SoundCard&) = delete;
  SoundCard& operator=(const SoundCard&) = delete;

  int sample_rate() const { return sample_rate_; }
  int channels() const { return channels_; }

  /// Returns once the frame has begun, which is when the one before it ends. Throws an Error if the
  /// card is gone.
  void play(std::vector<int16_t> frame);

  /// Returns once the last frame has been heard whole.
  void drain();

 private:
  struct AudioSystem {
    AudioSystem();
    ~AudioSystem();
  };

  void fill(std::span<int16_t> buffer);

  AudioSystem system_;
  std::string name_;
  uint32_t device_ = 0;
  int sample_rate_ = 0;
  int channels_ = 0;

  std::mutex mutex_;
  std::condition_variable begun_;
  std::vector<int16_t> playing_;
  std::vector<int16_t> next_;  // once played, it waits here to be freed outside the audio thread
  bool has_next_ = false;
  size_t position_ = 0;
};

}  // namespace vecdoom::beam
