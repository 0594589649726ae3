#include "assets/wad/sprites.hpp"

#include <algorithm>

namespace vecdoom::wad {
namespace {

constexpr size_t kSpriteNameLength = 4;

/// An eight by eight square that stands on the floor.
Patch placeholder_patch() {
  static constexpr std::array<uint8_t, 53> kLump = {
      8,  0, 8, 0,  4,  0,  8,  0,                                // size and origin
      40, 0, 0, 0,  40, 0,  0,  0,  40, 0,  0,  0, 40,  0, 0, 0,  // every column is
      40, 0, 0, 0,  40, 0,  0,  0,  40, 0,  0,  0, 40,  0, 0, 0,  // the one post below
      0,  8, 0, 88, 88, 88, 88, 88, 88, 88, 88, 0, 0xff};
  return *Patch::parse(kLump);
}

}  // namespace

Sprites::Sprites(const Archive& archive, const WarningSink& warn) {
  for (const Lump& lump : archive.sprites()) {
    const std::optional<Patch> patch = Patch::parse(lump.bytes);
    if (!patch) {
      warn(fmt::format("{}: sprite {} {}; a placeholder stands in", lump.file,
                       lump.name.printable(), kNotAPatch));
    }
    patches_.insert_or_assign(lump.name, patch ? *patch : placeholder_patch());
    install(lump.name, kSpriteNameLength, false);
    install(lump.name, kSpriteNameLength + 2, true);
  }
}

/// `letter` is where a frame letter and a rotation digit stand in the lump's name.
void Sprites::install(Name lump, size_t letter, bool mirrored) {
  const std::string_view text = lump.view();
  if (text.size() < letter + 2) return;
  const size_t rotation = std::string_view("0123456789ABCDEFG").find(text[letter + 1]);
  if (rotation == std::string_view::npos) return;

  const SpriteView view{lump, &patches_.at(lump), mirrored};
  SpriteFrame& frame = frames_[frame_key(Name(text.substr(0, kSpriteNameLength)), text[letter])];
  if (rotation > frame.views.size()) {
    frame.halfway_views[rotation - frame.views.size() - 1] = view;
    return;
  }
  if (rotation == 0) frame.halfway_views = {};
  // The first rotation fills in for any that the WAD lacks.
  if (rotation == 0 || !frame.rotates) frame.views.fill(view);
  frame.rotates = rotation != 0;
  if (frame.rotates) frame.views[rotation - 1] = view;
}

const SpriteFrame* Sprites::frame(Name sprite, char frame) const {
  const auto found = frames_.find(frame_key(sprite, frame));
  const bool has_views = found != frames_.end() && found->second.views[0].patch != nullptr;
  return has_views ? &found->second : nullptr;
}

const Patch* Sprites::patch(Name lump) const {
  const auto found = patches_.find(lump);
  return found == patches_.end() ? nullptr : &found->second;
}

std::vector<Name> Sprites::lump_names() const {
  return sorted_names(patches_);
}

}  // namespace vecdoom::wad
