#pragma once

#include <span>
#include <vector>

#include "outputs/fpga/core.hpp"

namespace vecdoom::fpga {

/// What a list asks of a device, and which of the device's limits it breaks.
struct Load {
  int vectors = 0;
  size_t link_bytes = 0;  // of its packet, without a palette
  int peak_active = 0;
  int peak_clocks = 0;
  int off_screen = 0;  // vectors with an end outside the picture, which no device takes

  bool list_full = false;
  bool table_full = false;
  bool late = false;
  bool link_full = false;

  /// Whether the device would draw every pixel, with no failsafe firing.
  bool drawable() const { return off_screen == 0 && !list_full && !table_full && !late; }
  /// Whether it would also do so at the display's full rate.
  bool fits() const { return drawable() && !link_full; }
};

/// Predicts a device's load exactly, from vectors in its core's units, without allocating.
class LoadPredictor {
 public:
  explicit LoadPredictor(const DeviceLimits& limits = {});

  const DeviceLimits& limits() const { return limits_; }

  Load predict(std::span<const Vector> vectors);

  /// The same as predict(vectors).fits(), in less time.
  bool fits(std::span<const Vector> vectors);

  /// Each scanline's share of the last prediction.
  std::span<const ScanlineLoad> scanlines() const { return scanlines_; }

 private:
  Load predict_drawing(std::span<const Vector> vectors);
  void sum_scanlines(Load& load);

  DeviceLimits limits_;
  const Core* core_;
  std::vector<Vector> visible_;
  std::vector<ScanlineLoad> scanlines_;
};

inline bool on_screen(const Vector& vector, Size size, int subpixel_bits = 0) {
  const auto larger = [](int16_t a, int16_t b) { return std::max<uint16_t>(a, b); };
  return larger(vector.x0, vector.x1) <= (size.width - 1) << subpixel_bits &&
         larger(vector.y0, vector.y1) <= (size.height - 1) << subpixel_bits;
}

/// Throws unless `list` was made for a screen of the device's size.
void require_size(const VectorList& list, const DeviceLimits& limits);

}  // namespace vecdoom::fpga
