#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "art/strokes.hpp"
#include "wad/resources.hpp"

namespace vecdoom::overlay {

/// A WAD's screen pictures, traced on first use. A lump that is missing or no patch is empty.
class Gallery {
 public:
  explicit Gallery(const wad::Resources& resources) : resources_(resources) {}

  const Palette& palette() const { return resources_.palette(); }
  Size size_of(Name lump) const;

  const art::Drawing& drawing(Name lump);

  /// The words of a level's name picture, if a DEHACKED lump in the same file gives them.
  std::string level_name(Name lump) const;

 private:
  std::optional<wad::Patch> patch(Name lump) const;

  const wad::Resources& resources_;
  std::unordered_map<Name, art::Drawing> drawings_;
};

}  // namespace vecdoom::overlay
