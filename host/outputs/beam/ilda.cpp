#include <algorithm>
#include <boost/endian/arithmetic.hpp>

#include "base/tic.hpp"
#include "outputs/beam/budgets.hpp"
#include "outputs/beam/file_recording.hpp"
#include "outputs/beam/outputs.hpp"

namespace vecdoom::beam {
namespace {

/// Mirrors lag and ring, so they get short steps, and time to settle at each end and corner.
constexpr Pace kLaserPace{.lit_step = 1.0F / 40,
                          .dim_step = 1.0F / 40,
                          .dark_step = 1.0F / 12,
                          .bridge = 1.0F / 200,
                          .dark_dwell_before_jump = 2,
                          .dark_dwell_after_jump = 3,
                          .lit_dwell = 1,
                          .corner_dwell = 3,
                          .returns_home = true};

struct IldaHeader {
  std::array<char, 7> magic = {'I', 'L', 'D', 'A', 0, 0, 0};
  IldaFormat format = IldaFormat::true_color;
  std::array<char, 8> name{};  // the point rate, for which the format has no field
  std::array<char, 8> company = {'v', 'e', 'c', 'd', 'o', 'o', 'm', 0};
  boost::endian::big_uint16_t points = 0;
  boost::endian::big_uint16_t frame = 0;
  boost::endian::big_uint16_t frames = 0;
  std::array<char, 2> projector{};
};

/// Each point is this, and then its colour: an index in format 1, and blue, green and red in 5.
struct IldaPosition {
  static constexpr uint8_t kLast = 0x80;
  static constexpr uint8_t kDark = 0x40;

  boost::endian::big_int16_t x;
  boost::endian::big_int16_t y;
  uint8_t status;
};

/// The nearest hue in the palette that players assume for a file without one. Its 64 colours are
/// all at full brightness, and run in even steps from each of these to the next.
uint8_t standard_palette_index(Rgb color) {
  struct Anchor {
    int index;
    std::array<float, 3> rgb;
  };
  constexpr std::array<Anchor, 8> kAnchors = {{{0, {1, 0, 0}},
                                               {16, {1, 1, 0}},
                                               {24, {0, 1, 0}},
                                               {31, {0, 1, 1}},
                                               {40, {0, 0, 1}},
                                               {48, {1, 0, 1}},
                                               {56, {1, 1, 1}},
                                               {64, {1, 0, 0}}}};
  if (color == Rgb{}) return 0;
  const float full = 255 * brightness_of(color);
  const std::array wanted{color.red / full, color.green / full, color.blue / full};
  std::array<float, 64> errors{};
  for (size_t i = 0; i + 1 < kAnchors.size(); ++i) {
    const Anchor& from = kAnchors[i];
    const Anchor& to = kAnchors[i + 1];
    for (int index = from.index; index < to.index; ++index) {
      const float share = float(index - from.index) / float(to.index - from.index);
      for (size_t channel = 0; channel < wanted.size(); ++channel) {
        const float miss = std::lerp(from.rgb[channel], to.rgb[channel], share) - wanted[channel];
        errors[index] += miss * miss;
      }
    }
  }
  return static_cast<uint8_t>(std::ranges::min_element(errors) - errors.begin());
}

class IldaFile final : public FileRecording {
 public:
  IldaFile(const std::filesystem::path& path, const BeamSettings& settings)
      : FileRecording(path),
        axes_(settings.axes),
        refresh_(settings.refresh.value_or(kTicsPerSecond)),
        points_(settings.point_rate / refresh_) {
    fmt::format_to_n(header_.name.data(), header_.name.size(), "{}pps", settings.point_rate);
    header_.format = settings.ilda_format;
    header_.points = points_;
  }

  Profile profile() const override { return beam_profile(sampled_terms(kLaserPace, points_)); }
  int frame_rate() const override { return refresh_; }

  void present(const VectorList& list) override {
    if (header_.frame == UINT16_MAX) {
      finish();
      fail("{}: an ILDA file ends at {} frames; it has those", path_.string(), UINT16_MAX);
    }
    std::vector<Move> samples = sample_path(plan_path(list, kLaserPace.bridge), kLaserPace);
    if (samples.size() > points_)
      fail("{}: a list needs {} points, and a frame has {}", path_.string(), samples.size(),
           points_);
    // Spare time is spent dark. A slower beam would put more of the laser's power in one place.
    samples.resize(points_, {kHome, {}});

    std::string frame(bytes_of(std::span(&header_, 1)));
    for (const Move& sample : samples) append_point(frame, sample, &sample == &samples.back());
    file_.write(frame);
    frame_size_ = frame.size();
    ++header_.frame;
  }

 private:
  void append_point(std::string& frame, const Move& sample, bool is_last) const {
    const BeamPoint at = axes_(sample.to) * (INT16_MAX / kTopRight.x);
    IldaPosition position{int16_t(std::lround(at.x)), int16_t(std::lround(at.y)), 0};
    if (!sample.is_lit()) position.status |= IldaPosition::kDark;
    if (is_last) position.status |= IldaPosition::kLast;
    frame += bytes_of(std::span(&position, 1));
    if (header_.format == IldaFormat::indexed) {
      frame += char(standard_palette_index(sample.color));
    } else {
      frame += {char(sample.color.blue), char(sample.color.green), char(sample.color.red)};
    }
  }

  bool is_empty() const override { return header_.frame == 0; }

  /// A header without points ends the file, and every header has the number of frames.
  void write_totals() override {
    header_.points = 0;
    header_.frames = header_.frame;
    file_.write(bytes_of(std::span(&header_, 1)));
    for (size_t frame = 0; frame < header_.frames; ++frame) {
      file_.overwrite(frame * frame_size_ + offsetof(IldaHeader, frames),
                      bytes_of(std::span(&header_.frames, 1)));
    }
  }

  Axes axes_;
  int refresh_;
  size_t points_;
  size_t frame_size_ = 0;  // in bytes
  IldaHeader header_;
};

}  // namespace

std::unique_ptr<Recording> record_ilda(const std::filesystem::path& file,
                                       const BeamSettings& settings) {
  return std::make_unique<IldaFile>(file, settings);
}

}  // namespace vecdoom::beam
