#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "assets/wad/archive.hpp"
#include "assets/wad/patch.hpp"
#include "base/error.hpp"

namespace vecdoom::wad {

struct PlacedPatch {
  Patch patch;
  int x = 0;
  int y = 0;
};

/// A wall texture: patches pasted on a canvas. One with no patches shows a placeholder.
struct Texture {
  Name name;
  Size size;
  std::vector<PlacedPatch> patches;
  /// It is only in a list that a later file replaces. Crispy Doom joins the lists, and finds it.
  bool superseded = false;

  /// The patch in column `x`, if there is exactly one. Doom reads such a column straight from its
  /// lump, and so ignores the patch's vertical offset.
  const PlacedPatch* only_patch(int x) const;

  /// As Doom composes it.
  Image image() const;
};

/// A chequerboard, shown for art that is missing or cannot be read.
Image placeholder_image(Size size);

class PatchTable;

/// The textures of TEXTURE1 and TEXTURE2.
class Textures {
 public:
  Textures(const Archive& archive, const WarningSink& warn);

  /// In the order of definition, so that an index is the engine's texture number. Those that are
  /// superseded come last.
  std::span<const Texture> all() const { return textures_; }

  const Texture* find(Name name) const;

  /// A placeholder if there is no such texture.
  const Texture& get(Name name) const;

  /// Of texture number 0, which Doom takes to mean none. Empty if there are no textures.
  Name first_name() const { return textures_.empty() ? Name() : textures_[0].name; }

  /// False for "-", and for the first texture of all.
  bool is_drawn(Name name) const;

 private:
  void add_list(const Lump& list, PatchTable& patches, bool superseded);

  size_t placed_patches_ = 0;
  std::vector<Texture> textures_;
  std::unordered_map<Name, size_t> first_by_name_;
  Texture placeholder_{Name(), {64, 64}, {}};
};

}  // namespace vecdoom::wad
