#include "outputs/video/ffmpeg.hpp"

#include <strings.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/error.hpp"

namespace vecdoom::video {

const Container& Container::of(const std::filesystem::path& file) {
  // Players want even sides, and assume HD colours whatever the size.
  const std::string to_yuv =
      "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";
  static const Container kContainers[] = {
      {".mp4",
       60,
       {"-vf",
        to_yuv,
        "-colorspace",
        "bt709",
        "-c:v",
        "libx264",
        "-preset",
        "superfast",
        "-crf",
        "22",
        "-bf",
        "0",
        "-movflags",
        "empty_moov",
        "-frag_duration",
        "250000",
        "-flush_packets",
        "1",
        "-f",
        "mp4"},
       {"-c:a", "aac", "-b:a", "160k", "-movflags", "faststart", "-f", "mp4"}},
      {".webm",
       60,
       {"-vf",
        to_yuv,
        "-colorspace",
        "bt709",
        "-c:v",
        "libvpx-vp9",
        "-deadline",
        "realtime",
        "-cpu-used",
        "8",
        "-row-mt",
        "1",
        "-crf",
        "32",
        "-b:v",
        "0",
        "-cluster_time_limit",
        "250",
        "-f",
        "webm"},
       {"-c:a", "libopus", "-f", "webm"}},
      // A GIF counts hundredths of a second, and viewers show no frame for fewer than two.
      {".gif",
       50,
       {"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
        "-f", "gif"},
       {}}};
  for (const Container& container : kContainers) {
    if (strcasecmp(file.extension().c_str(), std::string(container.extension).c_str()) == 0)
      return container;
  }
  fail("{}: a clip's name must end in .mp4, .webm or .gif", file.string());
}

std::filesystem::path Ffmpeg::find() {
  std::filesystem::path program = find_program("ffmpeg");
  if (program.empty())
    fail("clips are made by ffmpeg, which is not installed; on Debian: apt install ffmpeg");
  return program;
}

Ffmpeg::Ffmpeg(const Words& arguments) {
  // Unlike a pipe, a socket can be written to without a signal when its reader has gone.
  std::array<int, 2> ends{-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  input_.emplace(ends[0], "a socket");
  const Descriptor their_end(ends[1], "a socket");
  Command command{.words = {find(), "-v", "error", "-xerror", "-y"},
                  .descriptors = {{STDIN_FILENO, their_end.number()}}};
  command.words.insert(command.words.end(), arguments.begin(), arguments.end());
  process_.emplace(command);
}

void Ffmpeg::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent =
        TEMP_FAILURE_RETRY(send(input_->number(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
    if (sent < 0) {
      finish();
      fail("ffmpeg stopped reading");
    }
    bytes = bytes.subspan(sent);
  }
}

void Ffmpeg::finish() {
  input_.reset();
  // Some versions exit with 0 when the disk fills up as they write the last of a file.
  const std::optional<int> status = process_->wait(std::chrono::hours(1));
  const std::string words = process_->last_words();
  if (status != 0 || words.find("Error") != std::string::npos) fail("ffmpeg failed:{}", words);
}

}  // namespace vecdoom::video
