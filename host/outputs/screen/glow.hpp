#pragma once

#include <vector>

#include "outputs/screen/line_raster.hpp"

namespace vecdoom::screen {

/// The light that a phosphor scatters around its lines: a near blur and a far one. Both are smooth,
/// so they are worked out in cells of several pixels and spread out again row by row.
class Glow {
 public:
  void gather(LineRaster& lines, float strength);

  /// Writes row `y` of the lines under their glow. Call it for each row from the top.
  void add_to_row(int y, const uint32_t* lines, uint32_t* out);

 private:
  void resize(Size size);
  void shrink(LineRaster& lines, int row, float* out);
  void widen(int row, std::vector<uint32_t>& out);

  Size size_;
  int shift_ = 0;  // a cell is 2^shift_ pixels wide and high
  Size cells_;
  std::vector<float> near_weights_;  // from the middle outward
  std::vector<float> far_weights_;

  std::vector<uint16_t> sums_;
  std::vector<float> shrunk_;  // four channels to a cell, with an empty border
  std::vector<float> near_;
  std::vector<float> far_;
  std::vector<float> blurred_;
  std::vector<uint32_t> glow_;  // a pixel for each cell

  int upper_row_ = 0;  // of cells
  std::vector<uint32_t> upper_;
  std::vector<uint32_t> lower_;
  std::vector<uint32_t> half_wide_;
};

}  // namespace vecdoom::screen
