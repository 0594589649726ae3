#include "outputs/video/clip.hpp"

#include <utility>
#include "base/files.hpp"
#include "outputs/video/ffmpeg.hpp"

namespace vecdoom::video {
namespace {

namespace fs = std::filesystem;

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// The pictures are encoded as they come, into a draft. The sound joins them at the end, since one
/// ffmpeg that read both could wait on either while we wait on the other.
class Clip final : public Recording {
 public:
  Clip(const fs::path& file, const OutputOpener& open, std::shared_ptr<SoundTrack> sound,
       WarningSink notify)
      : file_(file),
        container_(Container::of(file)),
        sound_(std::move(sound)),
        notify_(std::move(notify)),
        output_(open([this](const RgbPicture& picture) { add(picture); }, container_.frame_rate)) {
    Ffmpeg::find();
    if (fs::is_directory(file)) fail("{}: is a folder, not a file", file.string());
    const OutputFile writable(file);
  }

  /// Another failure has ended the run, and the clip so far is worth keeping.
  ~Clip() override {
    try {
      if (encoder_) close(false);
    } catch (const std::exception& error) {
      notify_(error.what());
    }
  }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;

  Profile profile() const override { return output_->profile(); }
  int frame_rate() const override { return container_.frame_rate; }
  void present(const VectorList& list) override { output_->present(list); }

  void finish() override {
    output_->finish();
    if (!encoder_) fail("{}: there was no picture to record", file_.string());
    close(true);
  }

 private:
  fs::path beside(std::string_view word) const {
    return fs::path(file_).replace_extension(fmt::format("{}{}", word, file_.extension().string()));
  }

  /// A colon in a name would be taken for a protocol's.
  static std::string url_of(const fs::path& path) { return "file:" + path.string(); }

  void add(const RgbPicture& picture) {
    if (frames_++ == 0) {
      draft_ = beside("part");
      for (int number = 2; fs::exists(draft_); ++number)
        draft_ = beside(fmt::format("part{}", number));
      const Words input{"-f",
                        "rawvideo",
                        "-pixel_format",
                        "rgb24",
                        "-video_size",
                        fmt::format("{}x{}", picture.size.width, picture.size.height),
                        "-framerate",
                        std::to_string(frame_rate()),
                        "-i",
                        "-"};
      encoder_ =
          std::make_unique<Ffmpeg>(joined(joined(input, container_.picture), {url_of(draft_)}));
    }
    try {
      encoder_->write(std::as_bytes(std::span(picture.pixels)));
    } catch (const Error& error) {
      encoder_.reset();
      give_up(error);
    }
  }

  void close(bool whole) {
    try {
      std::exchange(encoder_, nullptr)->finish();
      add_sound();
    } catch (const Error& error) {
      give_up(error);
    }
    notify_(fmt::format("{:.1f} s of video are in {}", 1.0 * frames_ / frame_rate(),
                        keep(whole).string()));
  }

  void add_sound() {
    const SoundTrack::File sound = sound_ ? sound_->close() : SoundTrack::File();
    if (container_.sound.empty()) return;
    Words words{"-i", url_of(draft_)};
    if (sound.rate > 0) {
      words = joined(words, {"-f", "s16le", "-ac", "2", "-ar", std::to_string(sound.rate), "-i",
                             url_of(sound.path), "-af",
                             fmt::format("apad,atrim=end={}", 1.0 * frames_ / frame_rate())});
    }
    const fs::path merged = draft_.string() + ".sound";
    try {
      Ffmpeg(joined(joined(words, container_.sound), {"-c:v", "copy", url_of(merged)})).finish();
    } catch (const Error&) {
      fs::remove(merged);
      throw;
    }
    fs::rename(merged, draft_);
  }

  /// A part of a clip never takes the place of an earlier file.
  const fs::path& keep(bool whole) {
    if (!whole && fs::exists(file_)) return draft_;
    fs::rename(draft_, fs::weakly_canonical(file_));
    return file_;
  }

  [[noreturn]] void give_up(const Error& error) {
    std::error_code missing;
    if (fs::file_size(draft_, missing) == 0 || missing) {
      fs::remove(draft_, missing);
      fail("{}: {}", file_.string(), error.what());
    }
    fail("{}: {}\nWhat was recorded is in {}", file_.string(), error.what(), keep(false).string());
  }

  const fs::path file_;
  const Container& container_;
  const std::shared_ptr<SoundTrack> sound_;
  const WarningSink notify_;
  const std::unique_ptr<Output> output_;
  fs::path draft_;
  std::unique_ptr<Ffmpeg> encoder_;
  int frames_ = 0;
};

}  // namespace

std::unique_ptr<Recording> record_clip(const fs::path& file, const OutputOpener& open,
                                       std::shared_ptr<SoundTrack> sound, WarningSink notify) {
  return std::make_unique<Clip>(file, open, std::move(sound), std::move(notify));
}

}  // namespace vecdoom::video
