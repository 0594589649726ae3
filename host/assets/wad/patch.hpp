#pragma once

#include <optional>

#include "assets/wad/image.hpp"
#include "assets/wad/lump.hpp"

namespace vecdoom::wad {

/// Completes a warning about a lump that Patch::parse turned down.
inline constexpr std::string_view kNotAPatch = "is not in Doom's picture format (a PNG, perhaps)";

/// A run of opaque texels down one column.
struct Post {
  int top = 0;
  Bytes texels;
  Bytes onward;  // the texels and all that follows them: rounding makes Doom read past the end
};

/// Doom's picture format: a view of a lump that holds columns of posts.
class Patch {
 public:
  static constexpr int kLargestSide = 4096;

  /// Nothing if the lump is no patch: a PNG, say. Posts that run past the lump are left out.
  static std::optional<Patch> parse(Bytes lump);

  Size size() const { return size_; }
  int left() const { return left_; }
  int top() const { return top_; }

  /// From the column's first post header to the end of the lump.
  Bytes column(int x) const;

  template <typename Visitor>
  void for_each_post(int x, Visitor&& visit) const {
    constexpr uint8_t kEnd = 0xff;
    int top = -1;
    for (Bytes rest = column(x); rest.size() >= 4 && rest[0] != kEnd && top < kLargestSide;) {
      const size_t length = rest[1];
      if (rest.size() < length + 4) break;
      // Tall patches count from the previous post once the offset stops rising.
      const int next = rest[0] <= top ? top + rest[0] : rest[0];
      if (next == top && length == 0) break;
      top = next;
      visit(Post{top, rest.subspan(3, length), rest.subspan(3)});
      rest = rest.subspan(length + 4);
    }
  }

  /// Draws the patch with its top left corner at (x, y).
  void draw_onto(Image& image, int x, int y) const;
  Image image() const;

 private:
  Patch() = default;

  Bytes lump_;
  Size size_;
  int left_ = 0;
  int top_ = 0;
};

}  // namespace vecdoom::wad
