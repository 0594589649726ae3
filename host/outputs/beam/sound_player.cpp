#include "outputs/beam/sound_player.hpp"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/error.hpp"

namespace vecdoom::beam {
namespace {

/// A card that has stalled does not hold up the caller for longer than this.
constexpr std::chrono::milliseconds kLongestWait{500};

}  // namespace

SoundPlayer::SoundPlayer(const std::string& card, SoundFormat wanted) {
  const SoundCards cards = system_.list();
  const CardInfo& chosen = cards.named(card);
  name_ = chosen.name;
  const SoundFormat asked = cards.format_for(chosen, wanted);
  const SDL_AudioSpec spec{.freq = asked.sample_rate,
                           .format = AUDIO_S16SYS,
                           .channels = static_cast<uint8_t>(asked.channels),
                           .samples = std::bit_ceil(static_cast<uint16_t>(asked.sample_rate / 100)),
                           .callback =
                               [](void* player, uint8_t* bytes, int size) {
                                 static_cast<SoundPlayer*>(player)->fill(
                                     {reinterpret_cast<int16_t*>(bytes), size_t(size / 2)});
                               },
                           .userdata = this};
  // Without these flags SDL would itself resample and mix, and either spoils the picture.
  SDL_AudioSpec obtained{};
  device_ = SDL_OpenAudioDevice(name_.c_str(), 0, &spec, &obtained,
                                SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_CHANNELS_CHANGE);
  if (device_ == 0) fail("scope: cannot open {}: {}", name_, SDL_GetError());
  format_ = {obtained.freq, obtained.channels};
  if (format_.channels < wanted.channels) {
    SDL_CloseAudioDevice(device_);
    fail("scope: {} has {} channels, and {} are needed", name_, format_.channels, wanted.channels);
  }
  SDL_PauseAudioDevice(device_, 0);
}

SoundPlayer::~SoundPlayer() {
  SDL_CloseAudioDevice(device_);
}

void SoundPlayer::play(std::vector<int16_t> frame) {
  // sdl2-compat reports an unplugged card as still playing, but it does leave it out of the list.
  if (SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED || !system_.has_card(name_))
    fail("scope: {} has been unplugged", name_);
  std::unique_lock lock(mutex_);
  next_.swap(frame);
  has_next_ = true;
  frame_begun_.wait_for(lock, kLongestWait, [this] { return !has_next_; });
}

void SoundPlayer::finish_frame() {
  std::unique_lock lock(mutex_);
  const uint64_t current = frames_begun_;
  frame_begun_.wait_for(lock, kLongestWait, [&] { return frames_begun_ > current; });
}

void SoundPlayer::fill(std::span<int16_t> buffer) {
  const std::lock_guard lock(mutex_);
  while (!buffer.empty()) {
    if (position_ == playing_.size()) {
      position_ = 0;
      if (std::exchange(has_next_, false)) playing_.swap(next_);
      ++frames_begun_;
      frame_begun_.notify_one();
    }
    if (playing_.empty()) break;
    const size_t count = std::min(buffer.size(), playing_.size() - position_);
    std::copy_n(&playing_[position_], count, buffer.begin());
    position_ += count;
    buffer = buffer.subspan(count);
  }
  std::ranges::fill(buffer, 0);
}

}  // namespace vecdoom::beam
