#include "outputs/fpga/device.hpp"

#include <utility>

#include "base/error.hpp"
#include "outputs/fpga/load.hpp"

namespace vecdoom::fpga {

Shown Device::show(const VectorList& list) {
  push(list);
  return flush().value();
}

void require_showable(const VectorList& list, const DeviceLimits& limits) {
  require_size(list, limits);
  for (size_t i = 0; i < list.vectors.size(); ++i) {
    const Vector& vector = list.vectors[i];
    if (on_screen(vector, limits.size, list.subpixel_bits)) continue;
    fail("vector {}, from ({}, {}) to ({}, {}), leaves the {}x{} screen", i, list.from(vector).x,
         list.from(vector).y, list.to(vector).x, list.to(vector).y, limits.size.width,
         limits.size.height);
  }
}

void set_precision(VectorList& list, int subpixel_bits) {
  const int own_bits = std::exchange(list.subpixel_bits, subpixel_bits);
  if (own_bits == subpixel_bits) return;
  for (Vector& vector : list.vectors) {
    for (int16_t* coordinate : {&vector.x0, &vector.y0, &vector.x1, &vector.y1}) {
      *coordinate =
          static_cast<int16_t>(((*coordinate << subpixel_bits) + (1 << own_bits >> 1)) >> own_bits);
    }
  }
}

}  // namespace vecdoom::fpga
