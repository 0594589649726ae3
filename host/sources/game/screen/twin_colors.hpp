#pragma once

#include <algorithm>
#include <array>

#include "base/color.hpp"
#include "base/picture.hpp"

namespace vecdoom::game {

/// A palette has some colours twice. dsda-doom keeps one such index for transparency, and draws its
/// twin wherever a picture has it. So its frames are compared by the first index of each colour.
class TwinColors {
 public:
  /// Unless it `merges` them, every index stands for itself.
  TwinColors(const Palette& palette, bool merges) : merges_(merges) {
    for (size_t index = 0; index < first_.size(); ++index) {
      const auto first = std::ranges::find(palette, palette[index]) - palette.begin();
      first_[index] = static_cast<uint8_t>(merges ? first : index);
    }
  }

  uint8_t operator()(uint8_t index) const { return first_[index]; }

  /// Returns `picture` itself, or its merged copy in `buffer`.
  const IndexedPicture& operator()(const IndexedPicture& picture, IndexedPicture& buffer) const {
    if (!merges_) return picture;
    buffer = picture;
    for (uint8_t& index : buffer.pixels) index = first_[index];
    return buffer;
  }
  const IndexedPicture& operator()(IndexedPicture&& picture, IndexedPicture& buffer) const = delete;

 private:
  bool merges_;
  std::array<uint8_t, 256> first_{};
};

}  // namespace vecdoom::game
