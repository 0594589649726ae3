#include "outputs/beam/sound_card.hpp"

#include <SDL.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "base/error.hpp"

namespace vecdoom::beam {
namespace {

std::string full_card_name(const std::string& part) {
  std::vector<std::string> all;
  for (int i = 0, count = SDL_GetNumAudioDevices(0); i < count; ++i) {
    if (const char* name = SDL_GetAudioDeviceName(i, 0)) all.emplace_back(name);
  }
  if (std::ranges::count(all, part) > 0) return part;
  const auto matches = [&](const std::string& name) {
    return strcasestr(name.c_str(), part.c_str());
  };
  const auto count = std::ranges::count_if(all, matches);
  if (count == 1) return *std::ranges::find_if(all, matches);
  fail("scope: {} sound card has \"{}\" in its name; the cards are {}",
       count == 0 ? "no" : "more than one", part, all);
}

}  // namespace

SoundCard::AudioSystem::AudioSystem() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
    fail("scope: there is no sound card ({}); --wav writes the sound to a file", SDL_GetError());
}

SoundCard::AudioSystem::~AudioSystem() {
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  if (SDL_WasInit(0) == 0) SDL_Quit();
}

SoundCard::SoundCard(const std::string& name, int sample_rate, int channels)
    : name_(name.empty() ? "the default sound card" : full_card_name(name)) {
  const SDL_AudioSpec wanted{.freq = sample_rate,
                             .format = AUDIO_S16SYS,
                             .channels = static_cast<uint8_t>(channels),
                             .samples = std::bit_ceil(static_cast<uint16_t>(sample_rate / 100)),
                             .callback =
                                 [](void* card, uint8_t* bytes, int size) {
                                   static_cast<SoundCard*>(card)->fill(
                                       {reinterpret_cast<int16_t*>(bytes), size_t(size / 2)});
                                 },
                             .userdata = this};
  // Unless it may change them, SDL resamples and mixes in silence, and either spoils the picture.
  SDL_AudioSpec obtained{};
  device_ = SDL_OpenAudioDevice(name.empty() ? nullptr : name_.c_str(), 0, &wanted, &obtained,
                                SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_CHANNELS_CHANGE);
  if (device_ == 0) fail("scope: cannot open {}: {}", name_, SDL_GetError());
  sample_rate_ = obtained.freq;
  channels_ = obtained.channels;
  if (channels_ < channels) {
    SDL_CloseAudioDevice(device_);
    fail("scope: {} has {} channels, and {} are needed", name_, channels_, channels);
  }
  SDL_PauseAudioDevice(device_, 0);
}

SoundCard::~SoundCard() {
  SDL_CloseAudioDevice(device_);
}

void SoundCard::play(std::vector<int16_t> frame) {
  constexpr std::chrono::milliseconds kLongestWait{500};
  if (SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) fail("scope: {} is gone", name_);
  std::unique_lock lock(mutex_);
  next_.swap(frame);
  has_next_ = true;
  begun_.wait_for(lock, kLongestWait, [this] { return !has_next_; });
}

void SoundCard::drain() {
  play({});
}

void SoundCard::fill(std::span<int16_t> buffer) {
  const std::lock_guard lock(mutex_);
  while (!buffer.empty()) {
    if (position_ == playing_.size()) {
      position_ = 0;
      if (std::exchange(has_next_, false)) playing_.swap(next_);
      begun_.notify_one();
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
