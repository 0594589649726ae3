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

/// A vector and its place in its list.
struct Entry {
  size_t index = 0;
  Vector vector;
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
std::vector<Finding> align(std::span<const Vector> a, std::span<const Vector> b, Labels labels);

}  // namespace vecdoom::verify
