#include "cli/clips.hpp"

#include <spdlog/spdlog.h>

#include "outputs/video/clip.hpp"

namespace vecdoom::cli {

std::shared_ptr<video::SoundTrack> SoundBus::open_track() {
  auto track = std::make_shared<video::SoundTrack>();
  const std::lock_guard lock(mutex_);
  tracks_.remove_if(std::mem_fn(&std::weak_ptr<video::SoundTrack>::expired));
  tracks_.push_back(track);
  return track;
}

void SoundBus::add(std::span<const int16_t> samples, int rate) {
  const std::lock_guard lock(mutex_);
  for (const auto& track : tracks_) {
    if (const auto open = track.lock()) open->add(samples, rate);
  }
}

std::unique_ptr<Recording> open_clip(const std::filesystem::path& file, const OutputOptions& output,
                                     SoundBus* sound) {
  const auto open = [&](Preview preview, int frame_rate) {
    const std::string& name = output.device.name;
    return output.open(has_offline_picture(name) ? name : "screen",
                       {{std::move(preview)}, true, frame_rate});
  };
  return video::record_clip(file, open, sound != nullptr ? sound->open_track() : nullptr,
                            [](const std::string& news) { spdlog::info("{}", news); });
}

void ClipKey::press() {
  if (recorder_) return stop();
  std::filesystem::path file;
  do {
    file = fmt::format("vecdoom-{:04}.mp4", ++number_);
  } while (exists(file));
  try {
    recorder_ =
        std::make_unique<display::LiveRecorder>(open_clip(file, output_, sound_), subscribe_());
    say("recording", std::chrono::hours(24));
  } catch (const std::exception& error) {
    spdlog::warn("no clip: {}", error.what());
    say(error.what(), std::chrono::seconds(5));
  }
}

void ClipKey::check() {
  if (recorder_ && recorder_->has_failed()) stop();
}

void ClipKey::stop() {
  if (!recorder_) return;
  say("", {});
  finishing_.push_back(
      std::async(std::launch::async, [this, recorder = std::move(recorder_)]() mutable {
        try {
          std::exchange(recorder, nullptr)->finish();
        } catch (const std::exception& error) {
          spdlog::warn("{}", error.what());
          say("the clip was cut short", std::chrono::seconds(5));
        }
      }));
}

void ClipKey::say(std::string caption, std::chrono::seconds duration) {
  const std::lock_guard lock(mutex_);
  caption_ = std::move(caption);
  caption_end_ = std::chrono::steady_clock::now() + duration;
}

std::string ClipKey::caption() const {
  const std::lock_guard lock(mutex_);
  return std::chrono::steady_clock::now() < caption_end_ ? caption_ : "";
}

}  // namespace vecdoom::cli
