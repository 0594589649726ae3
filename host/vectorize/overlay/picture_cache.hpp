#pragma once

#include <future>
#include <optional>
#include <string>
#include <unordered_map>

#include "assets/art/strokes.hpp"
#include "assets/wad/resources.hpp"

namespace vecdoom::overlay {

/// A WAD's screen pictures, traced on first use. A lump that is missing or no patch is empty.
class PictureCache {
 public:
  PictureCache(const wad::Resources& resources, bool background)
      : resources_(resources), background_(background) {}

  const Palette& palette() const { return resources_.palette(); }
  Size size_of(Name lump) const;

  /// In the background, a full-screen picture is empty until it has been traced.
  const art::LineArt& drawing(Name lump);

  /// Whether a drawing has become ready since the last call.
  bool collect();

  /// The words of a level's name picture, if a DEHACKED lump in the same file gives them.
  std::string level_name(Name lump) const;

 private:
  std::optional<wad::Patch> patch(Name lump) const;

  const wad::Resources& resources_;
  bool background_;
  std::unordered_map<Name, art::LineArt> drawings_;
  std::future<art::LineArt> tracing_;
  Name traced_lump_;
};

}  // namespace vecdoom::overlay
