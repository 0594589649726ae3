#include "renderer/texture_columns.hpp"

#include <algorithm>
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

/// Gives each clear texel the colour of the nearest opaque one in its column.
void fill_holes(std::span<const wad::Post> posts, std::span<uint8_t> texels) {
  auto filled = texels.begin();
  for (size_t i = 0; i < posts.size(); ++i) {
    const auto top = texels.begin() + posts[i].top;
    const auto bottom = top + std::ssize(posts[i].texels);
    const auto next = i + 1 < posts.size() ? texels.begin() + posts[i + 1].top : texels.end();
    std::fill(filled, top, *top);
    filled = i + 1 < posts.size() ? bottom + (next - bottom + 1) / 2 : next;
    std::fill(bottom, filled, bottom[-1]);
  }
}

}  // namespace

TextureColumns::TextureColumns(const wad::Texture& texture, Rules rules)
    : columns_(texture.size.width),
      height_(texture.size.height),
      solid_width_(static_cast<int>(std::bit_floor(columns_.size()))),
      grate_width_(rules.is_boom() ? texture.size.width : solid_width_) {
  constexpr size_t kPostHeader = 3;
  const auto [width, height] = texture.size;
  const auto uncomposed_patch = [&](int x) {
    return rules.is_boom() ? nullptr : texture.only_patch(x);
  };
  int composed = 0;
  for (int x = 0; x < width; ++x) composed += uncomposed_patch(x) == nullptr ? 1 : 0;
  composite_.resize(composed * height);
  const wad::Image image = texture.image();

  std::span<uint8_t> unused(composite_);
  for (int x = 0; x < width; ++x) {
    Column& column = columns_[x];

    if (const wad::PlacedPatch* placed = uncomposed_patch(x)) {
      const wad::Bytes bytes = placed->patch.column(x - placed->x);
      column.texels = bytes.subspan(std::min(kPostHeader, bytes.size()));
      placed->patch.for_each_post(x - placed->x,
                                  [&](const wad::Post& post) { column.posts.push_back(post); });
      continue;
    }
    column = {unused, compose(image, x, unused.first(height))};
    if (rules.is_boom()) fill_holes(column.posts, unused.first(height));
    unused = unused.subspan(height);
  }
}

}  // namespace vecdoom::renderer
