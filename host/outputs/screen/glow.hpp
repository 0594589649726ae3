#pragma once

#include <vector>

#include "outputs/screen/line_raster.hpp"

namespace vecdoom::screen {

/// The light that a phosphor scatters around its lines: a near blur and a far one. Both are smooth,
/// so they are worked out in cells of several pixels and spread out again row by row.
class Glow {
 public:
  void resize(Size size);

  /// The three steps of a picture. Each must be done for all strips before the next begins.
  void shrink(LineRaster& lines, Strip strip);
  void blur(float strength, Strip strip);
  /// Writes the lines under their glow, to rows that are `stride` pixels apart.
  void spread(LineRaster& lines, Strip strip, uint32_t* out, size_t stride) const;

 private:
  int shrunk_stride() const;
  float* shrunk_row(int row);
  Strip cells_of(Strip strip) const;
  void widen(int row, uint32_t* out, uint32_t* spare) const;

  Size size_;
  int shift_ = 0;  // a cell is 2^shift_ pixels wide and high
  Size cells_;
  std::vector<float> near_weights_;  // from the middle outward
  std::vector<float> far_weights_;

  std::vector<float> shrunk_;   // four channels to a cell, with an empty border
  std::vector<uint32_t> glow_;  // a pixel for each cell
};

}  // namespace vecdoom::screen
