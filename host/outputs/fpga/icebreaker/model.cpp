#include "outputs/fpga/icebreaker/model.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "outputs/fpga/icebreaker/pixel_rule.hpp"
#include "outputs/fpga/link/encoder.hpp"
#include "outputs/fpga/signature.hpp"

namespace vecdoom::fpga {
namespace {

std::span<const Vector> stored_part(const VectorList& list, const DeviceLimits& limits) {
  return std::span(list.vectors).first(std::min<size_t>(list.vectors.size(), limits.max_vectors));
}

/// The vector as a device's memory gives it back.
Vector anonymous(Vector vector) {
  vector.kind = {};
  vector.owner = 0;
  return vector;
}

/// Draws scanline by scanline within the device's limits. A vector that is cut stays cut.
class ScanlineModel {
 public:
  ScanlineModel(std::span<const Vector> vectors, const DeviceLimits& limits, Expected& result)
      : vectors_(vectors), limits_(limits), result_(result), starting_(limits.size.height) {
    for (size_t i = 0; i < vectors.size(); ++i) starting_[Line(vectors[i]).top()].push_back(i);
  }

  void draw() {
    int allowance = limits_.burst_clocks;
    for (int y = 0; y < limits_.size.height; ++y) {
      crossing_.clear();
      std::ranges::merge(continuing_, starting_[y], std::back_inserter(crossing_));
      allowance = limits_.next_allowance(draw_line(y, allowance));
    }
  }

 private:
  struct Stroke {
    ColumnRun span;
    uint8_t color;
  };

  /// Returns the clocks left over.
  int draw_line(int y, int clocks) {
    continuing_.clear();
    strokes_.clear();
    const size_t admitted = std::min<size_t>(crossing_.size(), limits_.max_active);
    for (size_t i = 0; i < admitted && clocks >= 0; ++i) {
      const Vector& vector = vectors_[crossing_[i]];
      const Line line(vector);
      ColumnRun span = line.span_at(y);
      clocks -= (y == line.top()) + span.right / kWordPixels - span.left / kWordPixels + 1;
      if (clocks < 0) {  // Words are painted from the left, and the last few are too late.
        span.right = (span.right | (kWordPixels - 1)) + clocks * kWordPixels;
      } else if (y < line.bottom()) {
        continuing_.push_back(crossing_[i]);
      }
      strokes_.push_back({span, vector.color});
    }
    Failsafes& failsafes = result_.status.failsafes;
    failsafes.late_lines += clocks < 0;
    failsafes.table_full_lines += clocks >= 0 && admitted < crossing_.size();
    paint(y);
    return std::max(clocks, 0);
  }

  void paint(int y) {
    std::for_each(strokes_.rbegin(), strokes_.rend(), [&](const Stroke& stroke) {
      for (int x = stroke.span.left; x <= stroke.span.right; ++x) {
        result_.picture.at(x, y) = stroke.color;
      }
    });
  }

  std::span<const Vector> vectors_;
  const DeviceLimits& limits_;
  Expected& result_;
  std::vector<std::vector<size_t>> starting_;  // these three hold indices into vectors_, in order
  std::vector<size_t> continuing_;
  std::vector<size_t> crossing_;
  std::vector<Stroke> strokes_;
};

class ModelDevice final : public Device {
 public:
  explicit ModelDevice(const DeviceLimits& limits) : limits_(limits) {}

  const DeviceLimits& limits() const override { return limits_; }

  std::optional<Shown> push(const VectorList& list) override {
    const Expected expected = expect(list, limits_);
    const bool with_palette = !held_ || held_->tint != list.tint;
    Shown shown{.status = expected.status,
                .picture = to_rgb(expected.picture, pin_palette(list.tint)),
                .link_bytes = encoder_.encode(list, 0, with_palette).size()};
    held_ = list;
    return std::exchange(outcome_, std::move(shown));
  }

  std::optional<Shown> flush() override { return std::exchange(outcome_, std::nullopt); }

  ReadBack read_back() override {
    if (!held_) fail("the model holds no list yet");
    ReadBack result{.status = expect(*held_, limits_).status};
    std::ranges::transform(stored_part(*held_, limits_), std::back_inserter(result.vectors),
                           anonymous);
    return result;
  }

 private:
  DeviceLimits limits_;
  LinkEncoder encoder_;
  std::optional<VectorList> held_;
  std::optional<Shown> outcome_;
};

}  // namespace

Expected expect(const VectorList& list, const DeviceLimits& limits) {
  require_showable(list, limits);
  const std::span<const Vector> stored = stored_part(list, limits);
  Expected result{IndexedPicture(limits.size)};
  ScanlineModel(stored, limits, result).draw();
  ScanStatus& status = result.status;
  status.stored_vectors = static_cast<int>(stored.size());
  status.failsafes.list_full_vectors = static_cast<int>(list.vectors.size() - stored.size());
  status.list_crc = list_crc(list.vectors);
  status.scan_crc = scan_crc(result.picture, display_palette(list.tint));
  return result;
}

std::unique_ptr<Device> open_model(const DeviceLimits& limits) {
  return std::make_unique<ModelDevice>(limits);
}

std::optional<CoreStage> locate_fault(const VectorList& sent, const ReadBack& held,
                                      const DeviceLimits& limits) {
  const ScanStatus expected = expect(sent, limits).status;
  if (held.status.list_crc != expected.list_crc) return CoreStage::link;
  if (!held.damage.empty() ||
      !std::ranges::equal(stored_part(sent, limits), held.vectors, {}, anonymous)) {
    return CoreStage::binning;
  }
  if (held.status != expected) return CoreStage::scan_out;
  return std::nullopt;
}

}  // namespace vecdoom::fpga
