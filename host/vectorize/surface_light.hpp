#pragma once

#include <array>
#include <bit>
#include <span>

#include "frame/visibility.hpp"
#include "vectorize/screen_geometry.hpp"

// The eye takes a region's brightness from that of its lines, times the share of it that they
// cover. So a line is lit by what the game would paint there, over that share. Both follow from the
// surface and its depth alone, and so hold still as the view turns.

namespace vecdoom::vectorize {

struct MeasuredStroke;

/// The share of a picture's brightness that the game shows, from 0 to 1. It is the curve that
/// Doom's light tables follow, without their steps.
struct SectorLight {
  /// A surface gains this over its depth, up to the gain at kNearest.
  static constexpr float kGainNear = 40;
  static constexpr float kNearest = 54;

  SectorLight() = default;

  /// With a gun's flash, and with goggles or invulnerability. `contrast` is a wall's, in levels.
  SectorLight(const Camera& camera, int sector_light, int contrast = 0) {
    if (camera.colormap != 0) return;
    const float level = sector_light / 16.0F + static_cast<float>(camera.extralight + contrast);
    far_away = (std::clamp(level, 0.0F, 15.0F) - 7) / 8;
  }

  float at(float depth) const {
    return least(most(far_away + kGainNear / most(depth, kNearest), 0), 1);
  }

  float far_away = 1;  // below 0 in a sector that fades to black
};

/// How much a pattern's strokes are brightened at each size, so that in full light they give about
/// as much light as its picture: less where many of them show, and more where few do.
class Exposure {
 public:
  /// There is an entry for each doubling of the pixels in a texel, starting at this many.
  static constexpr float kLeastArea = 1.0F / 512;
  static constexpr int kDoublings = 17;
  static constexpr float kMostArea = kLeastArea * (1 << kDoublings);
  /// A float's bits are nearly its logarithm: the exponent, and then this many bits of fraction.
  static constexpr int kFractionBits = 23;

  /// The same at any size.
  explicit Exposure(float gain = 1) { gains_.fill(gain); }

  /// The strokes are those of one tile of `texels`. `lightness` is as in LineArt.
  Exposure(std::span<const MeasuredStroke> strokes, int texels, float lightness);

  /// Where a texel covers `area` pixels, in the units of ranks.
  float at(float area) const {
    const int32_t place = std::bit_cast<int32_t>(least(most(area, kLeastArea), kMostArea)) -
                          std::bit_cast<int32_t>(kLeastArea);
    const float* gain = &gains_[place >> kFractionBits];
    const float part = static_cast<float>(place % (1 << kFractionBits)) / (1 << kFractionBits);
    return gain[0] + (gain[1] - gain[0]) * part;
  }

  const float* gains() const { return gains_.data(); }

 private:
  std::array<float, kDoublings + 2> gains_{};  // the last is read, but counts for nothing
};

/// How the strokes of a wall or a flat are lit. The two functions here serve the few endless lines.
/// Projector::light_pieces() does the same for all others, many at once.
struct SurfaceLight {
  /// An accent needs this merit, or texels of a whole pixel, to keep its full brightness. Below
  /// that its lines overlap, and would shine more than the lamp that they stand for.
  static constexpr float kClearMerit = 3;
  /// No line is dimmer than the palette's dimmest level, and lines glow. To give back the contrast
  /// that those cost, a gain that is well under this is squared.
  static constexpr float kToe = 2.5F;
  /// A weak stroke may be brightened past its own brightness, but only so far.
  static constexpr float kMostGain = 2.3F;

  SectorLight sector;
  const Exposure* exposure = nullptr;
  // The light that strokes get where the game shows black, and an accent's share when crowded.
  float darkest = 0;
  float darkest_accent = 1;
  float most_crowded_accent = 1;

  /// Multiplies a stroke's brightness. `area` is as for Exposure::at().
  float ordinary(float depth, float area) const {
    const float wanted = (darkest + (1 - darkest) * sector.at(depth)) * exposure->at(area);
    return least(wanted * wanted / (wanted + kToe), kMostGain);
  }

  float accent(float depth, float area, float merit) const {
    const float clear = most(most(merit / kClearMerit, area), most_crowded_accent);
    return (darkest_accent + (1 - darkest_accent) * sector.at(depth)) * least(clear, 1);
  }
};

}  // namespace vecdoom::vectorize
