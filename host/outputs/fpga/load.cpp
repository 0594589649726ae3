#include "outputs/fpga/load.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "outputs/fpga/link/encoder.hpp"

namespace vecdoom::fpga {

LoadPredictor::LoadPredictor(const DeviceLimits& limits)
    : limits_(limits), core_(&core_of(limits)), scanlines_(limits.size.height) {}

Load LoadPredictor::predict(std::span<const Vector> vectors) {
  Load load = predict_drawing(vectors);
  load.link_bytes = packet_bytes(vectors, limits_.link_version);
  load.link_full = load.link_bytes > limits_.link_bytes;
  return load;
}

bool LoadPredictor::fits(std::span<const Vector> vectors) {
  const int version = limits_.link_version;
  return (most_packet_bytes(vectors.size(), version) <= limits_.link_bytes ||
          packet_bytes(vectors, version) <= limits_.link_bytes) &&
         std::ssize(vectors) <= limits_.max_vectors &&
         (core_->is_surely_drawable(vectors, limits_) || predict_drawing(vectors).drawable());
}

Load LoadPredictor::predict_drawing(std::span<const Vector> vectors) {
  Load load{.vectors = static_cast<int>(vectors.size())};
  load.list_full = load.vectors > limits_.max_vectors;

  const auto visible = [size = limits_.size, bits = core_->facts.subpixel_bits](
                           const Vector& vector) { return on_screen(vector, size, bits); };
  load.off_screen = load.vectors - static_cast<int>(std::ranges::count_if(vectors, visible));
  if (load.off_screen > 0) {
    visible_.clear();
    std::ranges::copy_if(vectors, std::back_inserter(visible_), visible);
    vectors = visible_;
  }
  std::ranges::fill(scanlines_, ScanlineLoad{});
  core_->count_work(vectors, limits_.size, scanlines_);
  sum_scanlines(load);
  return load;
}

void LoadPredictor::sum_scanlines(Load& load) {
  int allowance = limits_.burst_clocks;
  for (ScanlineLoad& line : scanlines_) {
    line.allowance = allowance;
    load.peak_active = std::max(load.peak_active, line.active);
    load.peak_clocks = std::max(load.peak_clocks, line.clocks);
    load.late |= line.clocks > allowance;
    allowance = limits_.next_allowance(std::max(allowance - line.clocks, 0));
  }
  load.table_full = load.peak_active > limits_.max_active;
}

void require_size(const VectorList& list, const DeviceLimits& limits) {
  if (list.size == limits.size) return;
  fail("the vector list is for a {}x{} screen, but the device shows {}x{}", list.size.width,
       list.size.height, limits.size.width, limits.size.height);
}

}  // namespace vecdoom::fpga
