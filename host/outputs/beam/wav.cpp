#include <boost/endian/arithmetic.hpp>

#include "outputs/beam/file_recording.hpp"
#include "outputs/beam/outputs.hpp"
#include "outputs/beam/scope_signal.hpp"

namespace vecdoom::beam {
namespace {

using Little16 = boost::endian::little_int16_t;
using Little32 = boost::endian::little_uint32_t;

struct WavHeader {
  std::array<char, 4> riff = {'R', 'I', 'F', 'F'};
  Little32 riff_size = UINT32_MAX;  // Both sizes stay so in a pipe, where it means "to the end".
  std::array<char, 8> wave = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '};
  Little32 format_size = 16;
  Little16 is_pcm = 1;
  Little16 channels;
  Little32 sample_rate;
  Little32 bytes_per_second;
  Little16 bytes_per_instant;
  Little16 bits = 16;
  std::array<char, 4> data = {'d', 'a', 't', 'a'};
  Little32 data_size = UINT32_MAX;
};

class WavFile final : public FileRecording {
 public:
  WavFile(const std::filesystem::path& path, const BeamSettings& settings, int channels)
      : FileRecording(path),
        signal_(settings, channels),
        header_{.channels = channels,
                .sample_rate = settings.sample_rate,
                .bytes_per_second = 2 * channels * settings.sample_rate,
                .bytes_per_instant = 2 * channels} {
    file_.write(bytes_of(std::span(&header_, 1)));
  }

  Profile profile() const override { return signal_.profile(); }
  int frame_rate() const override { return signal_.refresh(); }

  void present(const VectorList& list) override {
    const std::vector<int16_t> sound = signal_.frame(list);
    const std::vector<Little16> samples(sound.begin(), sound.end());
    const std::string_view bytes = bytes_of(std::span(samples));
    if (sizeof header_ + size_ + bytes.size() > UINT32_MAX) {
      finish();
      fail("{}: a WAV file ends at 4 GiB; it has the frames so far", path_.string());
    }
    file_.write(bytes);
    size_ += bytes.size();
  }

 private:
  bool is_empty() const override { return size_ == 0; }

  void write_totals() override {
    header_.data_size = size_;
    header_.riff_size = size_ + sizeof header_ - offsetof(WavHeader, wave);
    file_.overwrite(0, bytes_of(std::span(&header_, 1)));
  }

  ScopeSignal signal_;
  WavHeader header_;
  uint64_t size_ = 0;
};

}  // namespace

std::unique_ptr<Recording> record_wav(const std::filesystem::path& file,
                                      const BeamSettings& settings) {
  return std::make_unique<WavFile>(file, settings, settings.z_axis == ZAxis::none ? 2 : 3);
}

}  // namespace vecdoom::beam
