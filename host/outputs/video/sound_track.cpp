#include "outputs/video/sound_track.hpp"

#include "base/error.hpp"

namespace vecdoom::video {

void SoundTrack::add(std::span<const int16_t> samples, int rate) {
  const std::lock_guard lock(mutex_);
  if (samples.empty() || !stream_.is_open()) return;
  file_.rate = rate;
  stream_.write(reinterpret_cast<const char*>(samples.data()),
                static_cast<std::streamsize>(samples.size_bytes()));
}

SoundTrack::File SoundTrack::close() {
  const std::lock_guard lock(mutex_);
  stream_.close();
  if (!stream_)
    fail("the sound could not be kept in {}; is that disk full?", folder_.path().string());
  return file_;
}

}  // namespace vecdoom::video
