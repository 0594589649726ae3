#pragma once

#include <vector>

#include "assets/wad/resources.hpp"
#include "renderer/rules.hpp"

namespace vecdoom::renderer {

/// A texture's columns, laid out in memory as Doom has them. A wall reads 128 texels from a
/// column's start whatever the texture's height, so what follows each column shows in the picture.
/// An engine of Boom's kind composes every column and fills its holes, so it shows no stray bytes.
class TextureColumns {
 public:
  TextureColumns(const wad::Texture& texture, Rules rules);
  TextureColumns(const TextureColumns&) = delete;
  TextureColumns& operator=(const TextureColumns&) = delete;

  /// From the column's first texel to the end of its patch, or of the composite.
  wad::Bytes solid(int column) const { return columns_[column & (solid_width_ - 1)].texels; }

  int height() const { return height_; }

  /// For use as a see-through middle texture.
  std::span<const wad::Post> posts(int column) const {
    return columns_[(column % grate_width_ + grate_width_) % grate_width_].posts;
  }

 private:
  struct Column {
    wad::Bytes texels;
    std::vector<wad::Post> posts;
  };

  std::vector<Column> columns_;
  int height_;
  int solid_width_;  // a wall repeats at the largest power of two that fits in the texture's width
  int grate_width_;  // so does a grate in Doom, but in Boom at the width itself
  std::vector<uint8_t> composite_;
};

}  // namespace vecdoom::renderer
