#pragma once

#include "outputs/fpga/link/report.hpp"

namespace vecdoom::fpga {

constexpr int bit_field(uint32_t word, int lowest_bit, int width) {
  return static_cast<int>(word >> lowest_bit & ((1U << width) - 1));
}

inline std::optional<size_t> link_if(bool valid, size_t index) {
  return valid ? std::optional(index) : std::nullopt;
}

/// Both cores keep a vector from its upper end. The top two bits of `flags` say whether it was sent
/// lower end first, and whether it runs leftward.
Vector vector_from_top(uint32_t flags, int x, int y, int run, int rise);

/// Rebuilds the list from a report that has a bank. It follows the bins as the rasterizer does,
/// so a vector that no bin leads to is missing, and one in the wrong bin has moved.
ReadBack decode_bank(const Report& report);

}  // namespace vecdoom::fpga
