#include "renderer/texture_columns.hpp"

#include <bit>

namespace vecdoom::renderer {
namespace {

/// The patch in column `x`, if there is exactly one.
const wad::PlacedPatch* only_patch(const wad::Texture& texture, int x) {
  const wad::PlacedPatch* only = nullptr;
  for (const wad::PlacedPatch& placed : texture.patches) {
    if (x < placed.x || x >= placed.x + placed.patch.size().width) continue;
    if (only != nullptr) return nullptr;
    only = &placed;
  }
  return only;
}

/// Doom pastes a post that starts above the texture at row 0, without skipping the cut texels.
void paste(const wad::PlacedPatch& placed, int x, std::span<uint8_t> texels,
           std::vector<bool>& opaque) {
  if (x < placed.x || x >= placed.x + placed.patch.size().width) return;
  placed.patch.for_each_post(x - placed.x, [&](const wad::Post& post) {
    const int top = std::max(placed.y + post.top, 0);
    const int end =
        std::min<int>(placed.y + post.top + std::ssize(post.texels), std::ssize(texels));
    for (int y = top; y < end; ++y) {
      texels[y] = post.texels[y - top];
      opaque[y] = true;
    }
  });
}

std::vector<wad::Post> compose(const wad::Texture& texture, int x, std::span<uint8_t> texels) {
  std::vector<bool> opaque(texels.size());
  for (const wad::PlacedPatch& placed : texture.patches) paste(placed, x, texels, opaque);

  std::vector<wad::Post> posts;
  for (int y = 0; y < std::ssize(texels); ++y) {
    const int top = y;
    while (y < std::ssize(texels) && opaque[y]) ++y;
    if (y > top) posts.push_back({top, texels.subspan(top, y - top), texels.subspan(top)});
  }
  return posts;
}

}  // namespace

TextureColumns::TextureColumns(const wad::Texture& texture) : columns_(texture.size.width) {
  constexpr size_t kPostHeader = 3;
  const auto [width, height] = texture.size;
  int composed = 0;
  for (int x = 0; x < width; ++x) composed += only_patch(texture, x) == nullptr ? 1 : 0;
  composite_.resize(composed * height);
  const wad::Image placeholder =
      wad::placeholder_image(texture.patches.empty() ? texture.size : Size{});

  std::span<uint8_t> unused(composite_);
  for (int x = 0; x < width; ++x) {
    Column& column = columns_[x];
    // A column of one patch is read straight from its lump, ignoring the patch's vertical offset.
    if (const wad::PlacedPatch* placed = only_patch(texture, x)) {
      const wad::Bytes bytes = placed->patch.column(x - placed->x);
      column.texels = bytes.subspan(std::min(kPostHeader, bytes.size()));
      placed->patch.for_each_post(x - placed->x,
                                  [&](const wad::Post& post) { column.posts.push_back(post); });
      continue;
    }
    column = {unused, compose(texture, x, unused.first(height))};
    for (int y = 0; y < placeholder.size.height; ++y) unused[y] = placeholder.at(x, y).index;
    unused = unused.subspan(height);
  }
  columns_.resize(std::bit_floor(columns_.size()));
}

}  // namespace vecdoom::renderer
