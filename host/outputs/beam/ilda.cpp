#include <boost/endian/arithmetic.hpp>

#include "base/files.hpp"
#include "base/tic.hpp"
#include "outputs/beam/budgets.hpp"
#include "outputs/beam/bytes.hpp"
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
  std::array<char, 8> format = {'I', 'L', 'D', 'A', 0, 0, 0, 5};
  std::array<char, 8> name{};  // the point rate, for which the format has no field
  std::array<char, 8> company = {'v', 'e', 'c', 'd', 'o', 'o', 'm', 0};
  boost::endian::big_uint16_t points = 0;
  boost::endian::big_uint16_t frame = 0;
  boost::endian::big_uint16_t frames = 0;
  std::array<char, 2> projector{};
};

struct IldaPoint {
  static constexpr uint8_t kLast = 0x80;
  static constexpr uint8_t kDark = 0x40;

  boost::endian::big_int16_t x;
  boost::endian::big_int16_t y;
  uint8_t status;
  uint8_t blue;
  uint8_t green;
  uint8_t red;
};

class IldaFile final : public Recording {
 public:
  IldaFile(const std::filesystem::path& path, const BeamSettings& settings)
      : path_(path),
        file_(path),
        axes_(settings.axes),
        refresh_(settings.refresh.value_or(kTicsPerSecond)),
        points_(settings.point_rate / refresh_) {
    fmt::format_to_n(header_.name.data(), header_.name.size(), "{}pps", settings.point_rate);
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

    std::vector<IldaPoint> points;
    for (const Move& sample : samples) {
      const BeamPoint at = axes_(sample.to) * (INT16_MAX / kTopRight.x);
      points.push_back({int16_t(std::lround(at.x)), int16_t(std::lround(at.y)),
                        sample.is_lit() ? uint8_t{0} : IldaPoint::kDark, sample.color.blue,
                        sample.color.green, sample.color.red});
    }
    points.back().status |= IldaPoint::kLast;
    file_.write(bytes_of(std::span(&header_, 1)));
    file_.write(bytes_of(std::span(points)));
    ++header_.frame;
  }

  void finish() override {
    header_.points = 0;
    header_.frames = header_.frame;
    file_.write(bytes_of(std::span(&header_, 1)));
    const size_t frame_size = sizeof(IldaHeader) + points_ * sizeof(IldaPoint);
    for (size_t frame = 0; frame < header_.frames; ++frame) {
      file_.overwrite(frame * frame_size + offsetof(IldaHeader, frames),
                      bytes_of(std::span(&header_.frames, 1)));
    }
    file_.commit();
  }

 private:
  std::filesystem::path path_;
  OutputFile file_;
  Axes axes_;
  int refresh_;
  size_t points_;
  IldaHeader header_;
};

}  // namespace

std::unique_ptr<Recording> record_ilda(const std::filesystem::path& file,
                                       const BeamSettings& settings) {
  return std::make_unique<IldaFile>(file, settings);
}

}  // namespace vecdoom::beam
