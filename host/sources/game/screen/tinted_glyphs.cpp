#include "sources/game/screen/tinted_glyphs.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace vecdoom::game {
namespace {

/// Other art can have the shape of a smaller glyph by chance.
constexpr size_t kTellingGlyph = 30;

bool shows_tinted(const PatchTemplate& glyph, int corner, const IndexedPicture& frame,
                  const IndexedPicture& backdrop) {
  std::bitset<256> sources;
  std::bitset<256> results;
  std::array<uint8_t, 256> tint;
  size_t changed = 0;
  for (const PatchTemplate::Dot dot : glyph.dots) {
    // On dsda-doom's own pages each letter covers the last column of the one before.
    if (dot.offset % kDoomSize.width == glyph.size.width - 1) continue;
    const uint8_t shown = frame.pixels[corner + dot.offset];
    if (sources[dot.color] && tint[dot.color] != shown) return false;
    tint[dot.color] = shown;
    sources.set(dot.color);
    results.set(shown);
    changed += shown != backdrop.pixels[corner + dot.offset] ? 1 : 0;
  }
  // A tint keeps most of the font's shades apart. A patch of one colour would fit every glyph.
  return results.count() > 1 && 2 * results.count() >= sources.count() &&
         2 * changed > glyph.dots.size();
}

}  // namespace

std::vector<PatchMatch> find_tinted_glyphs(std::span<const PatchTemplate> patterns,
                                           const IndexedPicture& frame,
                                           const IndexedPicture& backdrop,
                                           const PatchFinder& finder) {
  std::vector<Pixel> strays;
  for (int y = 0; y < kDoomSize.height; ++y) {
    for (int x = 0; x < kDoomSize.width; ++x) {
      if (frame.at(x, y) != backdrop.at(x, y) && !finder.explains(x, y)) strays.push_back({x, y});
    }
  }

  std::vector<PatchMatch> matches;
  for (const PatchTemplate& glyph : patterns) {
    if (glyph.character == 0) continue;
    // Any one dot may happen to have the backdrop's colour, so each of three is tried as the stray.
    for (const PatchTemplate::Dot anchor : std::span(glyph.dots).first(3)) {
      for (const Pixel stray : strays) {
        const int x = stray.x - anchor.offset % kDoomSize.width;
        const int y = stray.y - anchor.offset / kDoomSize.width;
        if (kDoomSize.contains(x, y) &&
            kDoomSize.contains(x + glyph.size.width - 1, y + glyph.size.height - 1) &&
            shows_tinted(glyph, y * kDoomSize.width + x, frame, backdrop)) {
          matches.push_back({&glyph, x, y, static_cast<int>(glyph.dots.size()), true});
        }
      }
    }
  }

  const auto is_in_text = [&](const PatchMatch& seen) {
    constexpr int kNear = 24;
    return std::ranges::any_of(matches, [&](const PatchMatch& other) {
      return other.pattern->dots.size() >= kTellingGlyph && other.pen_y() == seen.pen_y() &&
             std::abs(other.x - seen.x) <= kNear;
    });
  };
  std::vector<PatchMatch> in_text;
  std::ranges::copy_if(matches, std::back_inserter(in_text), is_in_text);
  return in_text;
}

}  // namespace vecdoom::game
