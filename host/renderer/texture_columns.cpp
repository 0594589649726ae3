#include "renderer/texture_columns.hpp"

#include <bit>

namespace vecdoom::renderer {
namespace {

/// Copies a column of the image into `texels`, and returns its opaque runs there.
std::vector<wad::Post> compose(const wad::Image& image, int x, std::span<uint8_t> texels) {
  for (int y = 0; y < image.size.height; ++y) texels[y] = image.at(x, y).index;
  std::vector<wad::Post> posts;
  for (int y = 0; y < std::ssize(texels); ++y) {
    const int top = y;
    while (y < std::ssize(texels) && image.at(x, y).opaque) ++y;
    if (y > top) posts.push_back({top, texels.subspan(top, y - top), texels.subspan(top)});
  }
  return posts;
}

}  // namespace

TextureColumns::TextureColumns(const wad::Texture& texture)
    : columns_(texture.size.width), height_(texture.size.height) {
  constexpr size_t kPostHeader = 3;
  const auto [width, height] = texture.size;
  int composed = 0;
  for (int x = 0; x < width; ++x) composed += texture.only_patch(x) == nullptr ? 1 : 0;
  composite_.resize(composed * height);
  const wad::Image image = texture.image();

  std::span<uint8_t> unused(composite_);
  for (int x = 0; x < width; ++x) {
    Column& column = columns_[x];

    if (const wad::PlacedPatch* placed = texture.only_patch(x)) {
      const wad::Bytes bytes = placed->patch.column(x - placed->x);
      column.texels = bytes.subspan(std::min(kPostHeader, bytes.size()));
      placed->patch.for_each_post(x - placed->x,
                                  [&](const wad::Post& post) { column.posts.push_back(post); });
      continue;
    }
    column = {unused, compose(image, x, unused.first(height))};
    unused = unused.subspan(height);
  }
  columns_.resize(std::bit_floor(columns_.size()));
}

}  // namespace vecdoom::renderer
