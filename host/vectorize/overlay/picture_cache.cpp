#include "vectorize/overlay/picture_cache.hpp"

#include <algorithm>

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/trace.hpp"
#include "assets/patch_roles/patch_roles.hpp"

namespace vecdoom::overlay {
namespace {

constexpr int kSegmentsOfFullScreen = 2200;
constexpr int kSegmentsOfFigure = 420;

/// The faces of letters, without their dark rims. Lettering is often shaded from top to bottom,
/// so each row has its own threshold, between the rim's brightness and the faces'.
art::Mask faces_of(const wad::Image& image, const Palette& palette) {
  const art::TexelGrid grid{image.size};
  const auto opaque = [&](art::Cell cell) {
    return image.size.contains(cell.x, cell.y) && image.at(cell.x, cell.y).opaque;
  };
  const auto brightness = [&](art::Cell cell) {
    return static_cast<float>(art::peak_of(palette[image.at(cell.x, cell.y).index]));
  };
  std::vector<std::vector<float>> rims(image.size.height);
  std::vector<std::vector<float>> insides(image.size.height);
  art::for_each_cell(grid, [&](art::Cell cell) {
    if (!opaque(cell)) return;
    const bool inside = opaque({cell.x - 1, cell.y}) && opaque({cell.x + 1, cell.y}) &&
                        opaque({cell.x, cell.y - 1}) && opaque({cell.x, cell.y + 1});
    (inside ? insides : rims)[cell.y].push_back(brightness(cell));
  });
  const auto is_outlined = [&] {
    float rim = 0;
    float inside = 0;
    for (int y = 0; y < image.size.height; ++y) {
      if (insides[y].empty()) continue;
      rim += art::quantile(rims[y], 0.5F);
      inside += art::quantile(insides[y], 0.5F);
    }
    return inside > 1.2F * rim;
  };
  std::vector<float> thresholds(image.size.height, 0);
  if (is_outlined()) {
    for (int y = 0; y < image.size.height; ++y) {
      const float rim = art::quantile(rims[y], 0.5F);
      thresholds[y] =
          insides[y].empty() ? 256 : std::lerp(rim, art::quantile(insides[y], 0.6F), 0.4F);
    }
  }
  return art::tabulate<uint8_t>(
      grid, [&](art::Cell cell) { return opaque(cell) && brightness(cell) >= thresholds[cell.y]; });
}

art::LineArt trace_lettering(const wad::Image& image, const Palette& palette) {
  art::LineArt drawing{image.size};
  for (const art::Path& border : art::find_borders(faces_of(image, palette))) {
    drawing.strokes.push_back({art::simplify(border, 0.45F), Hue::white});
  }
  return drawing;
}

/// "HUSTR_E1M4" for WILV03, and "HUSTR_4" for CWILV03.
std::string string_name_of(std::string_view lump) {
  if (lump.size() < 2) return {};
  const int tens = lump[lump.size() - 2] - '0';
  const int units = lump.back() - '0';
  return lump.starts_with('C') ? fmt::format("HUSTR_{}", tens * 10 + units + 1)
                               : fmt::format("HUSTR_E{}M{}", tens + 1, units + 1);
}

}  // namespace

std::optional<wad::Patch> PictureCache::patch(Name lump) const {
  const wad::Lump* found = resources_.archive().find(lump);
  return found != nullptr ? wad::Patch::parse(found->bytes) : std::nullopt;
}

Size PictureCache::size_of(Name lump) const {
  const auto found = patch(lump);
  return found ? found->size() : Size{};
}

const art::LineArt& PictureCache::drawing(Name lump) {
  static const art::LineArt kNothing;
  if (const auto known = drawings_.find(lump); known != drawings_.end()) return known->second;
  const auto found = patch(lump);
  if (!found || found->size().area() > 2 * kDoomSize.area()) return kNothing;
  const bool fills_screen = found->size().area() >= kDoomSize.area();
  const auto trace = [this, lump, fills_screen, patch = *found] {
    if (part_of(lump).role == Role::level_name) return trace_lettering(patch.image(), palette());
    return art::trace_picture(patch.image(), palette(),
                              fills_screen
                                  ? kSegmentsOfFullScreen
                                  : std::min(kSegmentsOfFigure, 16 + patch.size().area() / 12));
  };
  if (!background_ || !fills_screen) return drawings_[lump] = trace();
  if (!tracing_.valid()) {
    traced_lump_ = lump;
    tracing_ = std::async(std::launch::async, trace);
  }
  return kNothing;
}

bool PictureCache::collect() {
  if (!tracing_.valid() ||
      tracing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    return false;
  }
  drawings_[traced_lump_] = tracing_.get();
  return true;
}

std::string PictureCache::level_name(Name lump) const {
  const wad::Lump* picture = resources_.archive().find(lump);
  const wad::Lump* changes = resources_.archive().find(Name("DEHACKED"));
  if (picture == nullptr || changes == nullptr || picture->file != changes->file) return {};
  std::string_view text(reinterpret_cast<const char*>(changes->bytes.data()),
                        changes->bytes.size());
  const std::string key = "\n" + string_name_of(lump.view()) + " = ";
  const size_t start = text.find(key);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + key.size());
  text = text.substr(0, text.find_first_of("\r\n"));
  // The string starts with the level's number, which the picture lacks.
  if (const size_t colon = text.find(": "); colon != std::string_view::npos) {
    text.remove_prefix(colon + 2);
  }
  return std::string(text);
}

}  // namespace vecdoom::overlay
