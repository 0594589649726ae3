#pragma once

#include <optional>
#include <string>

#include "outputs/fpga/model.hpp"
#include "verify/alignment.hpp"

namespace vecdoom::verify {

/// How a device's frame differs from the model's.
struct Mismatch {
  /// The first that differs, in scan order.
  struct Pixel {
    int x = 0;
    int y = 0;
    Rgb expected;
    Rgb shown;
    /// The vector that should show there, or else the one that passes nearest.
    std::optional<Entry> vector;
    bool on_vector = false;
  };

  size_t wrong_pixels = 0;
  std::optional<Pixel> first;  // a board gives no picture, only its status
  fpga::ScanStatus expected;
  fpga::ScanStatus reported;
};

/// Compares every pixel, if the device gives a picture, and the checksums and counters that it
/// reports. `expected` is the model's outcome for `list`.
std::optional<Mismatch> find_mismatch(const VectorList& list, const fpga::Shown& expected,
                                      const fpga::Shown& shown);

/// One line that names pixel and vector, or else the status that differs.
std::string describe(const Mismatch& mismatch);

/// "vector 12 (10,300)-(90,340) colour 77, kind flat, owner 3".
std::string describe(const Entry& entry, Labels labels = Labels::kept);

}  // namespace vecdoom::verify
