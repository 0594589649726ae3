#pragma once

#include <vector>

#include "assets/wad/resources.hpp"

namespace vecdoom::renderer {

/// A texture's columns, laid out in memory as Doom has them. A wall reads 128 texels from a
/// column's start whatever the texture's height, so what follows each column shows in the picture.
class TextureColumns {
 public:
  explicit TextureColumns(const wad::Texture& texture);
  TextureColumns(const TextureColumns&) = delete;
  TextureColumns& operator=(const TextureColumns&) = delete;

  /// From the column's first texel to the end of its patch, or of the composite.
  wad::Bytes solid(int column) const { return at(column).texels; }

  int height() const { return height_; }

  /// For use as a see-through middle texture.
  std::span<const wad::Post> posts(int column) const { return at(column).posts; }

 private:
  struct Column {
    wad::Bytes texels;
    std::vector<wad::Post> posts;
  };

  /// Doom repeats a texture at the largest power of two that fits in its width.
  const Column& at(int column) const { return columns_[column & (columns_.size() - 1)]; }

  std::vector<Column> columns_;
  int height_;
  std::vector<uint8_t> composite_;
};

}  // namespace vecdoom::renderer
