#include "assets/wad/patch.hpp"

#include <algorithm>

namespace vecdoom::wad {
namespace {

constexpr size_t kPatchHeaderSize = 8;

}  // namespace

std::optional<Patch> Patch::parse(Bytes lump) {
  if (lump.size() < kPatchHeaderSize) return std::nullopt;
  const Lump source{Name(), lump, {}};
  LumpReader reader(source);
  Patch patch;
  patch.lump_ = lump;
  patch.size_ = {reader.i16(), reader.i16()};
  patch.left_ = reader.i16();
  patch.top_ = reader.i16();

  const auto [width, height] = patch.size_;
  if (std::min(width, height) < 1 || std::max(width, height) > kLargestSide) return std::nullopt;
  if (reader.left() < width * sizeof(uint32_t)) return std::nullopt;
  for (int x = 0; x < width; ++x) {
    if (reader.u32() >= lump.size()) return std::nullopt;
  }
  return patch;
}

Bytes Patch::column(int x) const {
  uint32_t offset = 0;
  std::memcpy(&offset, &lump_[kPatchHeaderSize + x * sizeof offset], sizeof offset);
  return lump_.subspan(offset);
}

void Patch::draw_onto(Image& image, int x, int y) const {
  for (int column = std::max(0, -x); column < std::min(size_.width, image.size.width - x);
       ++column) {
    for_each_post(column, [&](const Post& post) {
      const int top = y + post.top;
      const int end = std::min(top + static_cast<int>(post.texels.size()), image.size.height);
      for (int row = std::max(top, 0); row < end; ++row) {
        image.at(x + column, row) = {post.texels[row - top], true};
      }
    });
  }
}

Image Patch::image() const {
  Image result(size_);
  result.left = left_;
  result.top = top_;
  draw_onto(result, 0, 0);
  return result;
}

}  // namespace vecdoom::wad
