#include "sources/game/screen/backdrop_finder.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

constexpr int kSamples = 400;

/// A menu leaves more than this share of its backdrop in sight.
constexpr int kEnoughSamples = kSamples * 2 / 5;

/// The number of evenly scattered pixels for which `agrees(x, y)`; 0 once it is clear that few do.
template <typename Predicate>
int count_samples(Predicate&& agrees) {
  constexpr int kGlance = 40;
  int count = 0;
  for (int i = 0; i < kSamples; ++i) {
    count += agrees(i * 197 % kDoomSize.width, i * 83 % kDoomSize.height) ? 1 : 0;
    if (i == kGlance && count < kGlance / 5) return 0;
  }
  return count;
}

bool shows(const IndexedPicture& frame, int x, int y, const wad::Image& image, int left) {
  return image.size.contains(x - left, y) && image.at(x - left, y).index == frame.at(x, y);
}

uint8_t tiled(wad::Bytes flat, int x, int y) {
  return flat[y % wad::kFlatSide * wad::kFlatSide + x % wad::kFlatSide];
}

/// The number of a patch's pixels that the frame shows; 0 if more than a few are missing.
int count_shown(const IndexedPicture& frame, const wad::Patch& patch, int left, int top) {
  int right = 0;
  int wrong = 0;
  for (int x = 0; x < patch.size().width; ++x) {
    patch.for_each_post(x, [&](const wad::Post& post) {
      int y = top + post.top;
      for (const uint8_t texel : post.texels) {
        ++(frame.size.contains(left + x, y) && frame.at(left + x, y) == texel ? right : wrong);
        ++y;
      }
    });
    if (wrong > right / 8) return 0;
  }
  return right - wrong;
}

std::vector<Pixel> marks_of(const wad::Image& image, int left) {
  std::vector<Pixel> marks;
  for (int i = 0; i < kDoomSize.area() && marks.size() < kSamples; ++i) {
    const int at = i * 7919 % kDoomSize.area();
    const Pixel pixel{at % kDoomSize.width, at / kDoomSize.width};
    if (image.at(pixel.x - left, pixel.y).index != 0) marks.push_back(pixel);
  }
  return marks;
}

}  // namespace

BackdropFinder::BackdropFinder(const wad::Resources& resources, const TwinColors& twins) {
  constexpr int kWidestPatch = 2 * kDoomSize.width;
  const wad::Archive& archive = resources.archive();
  for (const wad::Lump& lump : archive.lumps()) {
    if (archive.find(lump.name) != &lump) continue;
    const auto patch = wad::Patch::parse(lump.bytes);
    if (!patch || patch->size().height < kDoomSize.height) continue;
    const int width = patch->size().width;
    if (width < kDoomSize.width || width > kWidestPatch) continue;
    wad::Image image = patch->image();
    for (wad::Texel& texel : image.pixels) texel.index = twins(texel.index);
    const int left = (kDoomSize.width - width) / 2;
    full_screen_patches_.push_back({lump.name, image, left, marks_of(image, left)});
  }
  for (const Name name : resources.flat_names()) {
    std::ranges::transform(resources.flat(name), std::back_inserter(flats_.emplace_back()), twins);
  }
  for (const Name name : resources.sprites().lump_names()) {
    sprites_.emplace_back(name, resources.sprites().patch(name));
  }
}

const Backdrop& BackdropFinder::find(const IndexedPicture& frame) {
  backdrop_.patches.clear();
  std::ranges::fill(backdrop_.pixels.pixels, 0);
  if (find_panorama(frame) || find_full_screen_patch(frame)) {
    backdrop_.kind = Backdrop::Kind::picture;
    if (backdrop_.patches.front().name == Name("BOSSBACK")) find_cast_member(frame);
  } else {
    backdrop_.kind = find_tiles(frame) ? Backdrop::Kind::tiles : Backdrop::Kind::unknown;
  }
  return backdrop_;
}

const BackdropFinder::FullScreenPatch* BackdropFinder::full_screen_patch(Name name) const {
  const auto found = std::ranges::find(full_screen_patches_, name, &FullScreenPatch::name);
  return found == full_screen_patches_.end() ? nullptr : &*found;
}

void BackdropFinder::show(const FullScreenPatch& full_screen_patch, int x) {
  backdrop_.patches.push_back({full_screen_patch.name, int16_t(x), 0});
  const int end = std::min(kDoomSize.width, x + full_screen_patch.image.size.width);
  for (int y = 0; y < kDoomSize.height; ++y) {
    for (int column = std::max(x, 0); column < end; ++column) {
      backdrop_.pixels.at(column, y) = full_screen_patch.image.at(column - x, y).index;
    }
  }
}

bool BackdropFinder::find_full_screen_patch(const IndexedPicture& frame) {
  const FullScreenPatch* best = nullptr;
  int most = kEnoughSamples;
  for (const FullScreenPatch& full_screen_patch : full_screen_patches_) {
    const auto is_shown = [&](int x, int y) {
      return shows(frame, x, y, full_screen_patch.image, full_screen_patch.x);
    };
    const int count = count_samples(is_shown);
    // Black proves nothing: a picture that is mostly black is known by the rest.
    const auto& marks = full_screen_patch.marks;
    if (count < most ||
        std::ranges::count_if(marks, [&](Pixel mark) { return is_shown(mark.x, mark.y); }) * 4 <=
            std::ssize(marks)) {
      continue;
    }
    // The cast call may share its backdrop with another screen, and must be known as itself.
    if (count > most || (count == most && full_screen_patch.name == Name("BOSSBACK"))) {
      most = count;
      best = &full_screen_patch;
    }
  }
  if (best != nullptr) show(*best, best->x);
  return best != nullptr;
}

// The third episode ends by scrolling from one picture to another.
bool BackdropFinder::find_panorama(const IndexedPicture& frame) {
  const FullScreenPatch* left = full_screen_patch(Name("PFUB2"));
  const FullScreenPatch* right = full_screen_patch(Name("PFUB1"));
  if (left == nullptr || right == nullptr) return false;
  const auto is_black = [&](int x, int y) { return frame.at(x, y) == 0; };
  if (count_samples(is_black) >= kSamples * 3 / 5) return false;
  int seam = 0;
  int most = 0;
  for (int at = 0; at <= kDoomSize.width; ++at) {
    const int count = count_samples([&](int x, int y) {
      return x < at ? shows(frame, x, y, left->image, at - kDoomSize.width)
                    : shows(frame, x, y, right->image, at);
    });
    if (count > most) {
      most = count;
      seam = at;
    }
  }
  if (most < kSamples * 3 / 4) return false;
  if (seam > 0) show(*left, seam - kDoomSize.width);
  if (seam < kDoomSize.width) show(*right, seam);
  return true;
}

bool BackdropFinder::find_tiles(const IndexedPicture& frame) {
  const auto flat = std::ranges::find_if(flats_, [&](wad::Bytes texels) {
    return count_samples([&](int x, int y) { return tiled(texels, x, y) == frame.at(x, y); }) >
           kEnoughSamples;
  });
  if (flat == flats_.end()) return false;
  for (int y = 0; y < kDoomSize.height; ++y) {
    for (int x = 0; x < kDoomSize.width; ++x) backdrop_.pixels.at(x, y) = tiled(*flat, x, y);
  }
  return true;
}

void BackdropFinder::find_cast_member(const IndexedPicture& frame) {
  constexpr int kFeetX = 160;
  constexpr int kFeetY = 170;
  constexpr int kFewestPixels = 50;
  std::optional<ScreenPatch> best;
  int most = kFewestPixels;
  for (const auto& [name, patch] : sprites_) {
    const int x = kFeetX - patch->left();
    const int y = kFeetY - patch->top();
    const int count = count_shown(frame, *patch, x, y);
    if (count > most) {
      most = count;
      best = {name, int16_t(x), int16_t(y)};
    }
  }
  if (best) backdrop_.patches.push_back(*best);
}

}  // namespace vecdoom::game
