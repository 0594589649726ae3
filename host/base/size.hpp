#pragma once

namespace vecdoom {

/// The size of a picture, in pixels.
struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  constexpr bool contains(int x, int y) const {
    return x >= 0 && x < width && y >= 0 && y < height;
  }
  friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr Size kDoomSize{320, 200};
inline constexpr Size kDisplaySize{640, 480};
inline constexpr Size kSmallestSize{32, 20};
inline constexpr Size kLargestSize{4096, 4096};

}  // namespace vecdoom
