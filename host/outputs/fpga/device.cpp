#include "outputs/fpga/device.hpp"

#include "base/error.hpp"
#include "outputs/fpga/icebreaker/load.hpp"

namespace vecdoom::fpga {

Shown Device::show(const VectorList& list) {
  push(list);
  return flush().value();
}

void Device::write_waveforms(const VectorList& /*list*/, const std::filesystem::path& /*file*/) {
  fail("only the simulated RTL has waveforms; use --device rtl");
}

void require_showable(const VectorList& list, const DeviceLimits& limits) {
  require_size(list, limits);
  for (size_t i = 0; i < list.vectors.size(); ++i) {
    const Vector& vector = list.vectors[i];
    if (on_screen(vector, limits.size)) continue;
    fail("vector {}, from ({}, {}) to ({}, {}), leaves the {}x{} screen", i, vector.x0, vector.y0,
         vector.x1, vector.y1, limits.size.width, limits.size.height);
  }
}

}  // namespace vecdoom::fpga
