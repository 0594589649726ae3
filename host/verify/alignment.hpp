#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "frame/vector_list.hpp"

namespace vecdoom::verify {

enum class Change : uint8_t { missing, extra, moved, recoloured, reordered, relabelled };

inline constexpr std::array<std::string_view, 6> kChangeNames = {
    "missing", "extra", "moved", "recoloured", "reordered", "relabelled"};

/// What the numbers of a list's vectors mean.
struct VectorUnits {
  int subpixel_bits = 0;
  Colors colors = Colors::palette;
};

inline VectorUnits units_of(const VectorList& list) {
  return {list.subpixel_bits, list.colors};
}

/// A vector and its place in its list.
struct Entry {
  size_t index = 0;
  Vector vector;
  VectorUnits units;

  /// x0, y0, x1 and y1 in pixels.
  std::array<double, 4> ends() const {
    const double step = 1.0 / (1 << units.subpixel_bits);
    return {vector.x0 * step, vector.y0 * step, vector.x1 * step, vector.y1 * step};
  }
};

/// One way in which list B differs from list A.
struct Finding {
  Change change = Change::missing;
  std::optional<Entry> a;  // none for an extra vector
  std::optional<Entry> b;  // none for a missing one
};

/// Whether B's kinds and owners mean anything: a device keeps neither.
enum class Labels : uint8_t { kept, lost };

/// Aligns two lists, so that one changed vector is one finding however the rest have shifted.
/// A line is the same from either end. Findings come in list order. Takes O(n log n).
std::vector<Finding> align(std::span<const Vector> a, std::span<const Vector> b, Labels labels,
                           VectorUnits units = {});

}  // namespace vecdoom::verify
