#include "sources/game/screen/patch_finder.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "assets/wad/patch.hpp"
#include "base/preload.hpp"
#include "sources/game/screen/tinted_glyphs.hpp"

namespace vecdoom::game {
namespace {

/// A patch of this many pixels is still known with a fifth of them hidden. Smaller ones, such as
/// letters, differ too little from each other for that.
constexpr size_t kLargePatch = 220;
constexpr size_t kFewestDots = 3;

bool is_ground_of_menu(const PatchTemplate& pattern) {
  return pattern.name == Name("M_DOOM");
}

uint16_t pair_of(uint8_t left, uint8_t right) {
  return static_cast<uint16_t>(left | right << 8);
}

/// Calls `visit` with the offset and the colours of each two opaque pixels side by side.
template <typename Visitor>
void for_each_pair(const PatchTemplate& pattern, Visitor&& visit) {
  for (size_t i = 1; i < pattern.dots.size(); ++i) {
    const PatchTemplate::Dot left = pattern.dots[i - 1];
    const PatchTemplate::Dot right = pattern.dots[i];
    if (right.offset == left.offset + 1) visit(left.offset, pair_of(left.color, right.color));
  }
}

std::optional<PatchMatch> compare(const PatchTemplate& pattern, int x, int y,
                                  const IndexedPicture& frame, const IndexedPicture& backdrop) {
  if (x < 0 || y < 0 ||
      !kDoomSize.contains(x + pattern.size.width - 1, y + pattern.size.height - 1)) {
    return std::nullopt;
  }
  const int corner = y * kDoomSize.width + x;
  const bool large = pattern.dots.size() >= kLargePatch;
  const bool is_logo = is_ground_of_menu(pattern) && large;  // which may hide half of it
  int right = 0;
  int wrong = 0;
  int changed = 0;
  for (const PatchTemplate::Dot dot : pattern.dots) {
    if (frame.pixels[corner + dot.offset] == dot.color) {
      ++right;
      changed += backdrop.pixels[corner + dot.offset] != dot.color ? 1 : 0;
    } else if (++wrong > (is_logo ? 8 + right : large ? 4 + right / 4 : 0)) {
      return std::nullopt;
    }
  }
  const bool pasted = changed * 4 > right;
  if (!pasted && (pattern.plain || wrong > 4 + right / 4)) return std::nullopt;
  return PatchMatch{&pattern, x, y, right - 3 * wrong, pasted};
}

}  // namespace

PatchFinder::PatchFinder(const wad::Resources& resources, const TwinColors& twins) : twins_(twins) {
  const wad::Archive& archive = resources.archive();
  // Of two lumps with the same pixels the first is reported, so letters come before digits.
  for (char character = kLastSmallCharacter; character >= kFirstSmallCharacter; --character) {
    add(archive, small_font_lump(character), Role::picture, character);
  }
  for (const wad::Lump& lump : archive.lumps()) {
    const Role role = part_of(lump.name).role;
    if (role != Role::picture && archive.find(lump.name) == &lump) add(archive, lump.name, role);
  }
  // UMAPINFO may name any lump for a level's or an episode's lettering.
  const auto add_lettering = [&](Name name, Role role) {
    if (std::ranges::count(patches_, name, &PatchTemplate::name) == 0) add(archive, name, role);
  };
  for (const wad::MapInfo& map : resources.map_infos()) {
    add_lettering(map.title_picture, Role::level_name);
    add_lettering(map.episode_picture, Role::menu_item);
  }
  // Help screens show the things that can be picked up.
  for (const wad::Lump& lump : archive.sprites()) {
    const std::string_view frame =
        lump.name.view().substr(std::min<size_t>(4, lump.name.view().size()));
    if (frame == "A0" || frame == "B0") add(archive, lump.name, Role::picture);
  }
  choose_anchors();
  for (PatchTemplate& pattern : patches_) {
    std::ranges::sort(pattern.dots, {},
                      [](PatchTemplate::Dot dot) { return dot.offset * 0x9e3779b1U; });
  }
}

void PatchFinder::add(const wad::Archive& archive, Name name, Role role, char character) {
  const wad::Lump* lump = name.empty() ? nullptr : archive.find(name);
  const auto patch = lump != nullptr ? wad::Patch::parse(lump->bytes) : std::nullopt;
  if (!patch || !kDoomSize.contains(patch->size().width - 1, patch->size().height - 1)) return;
  const wad::Image image = patch->image();
  PatchTemplate pattern{name, role, character, image.size};
  std::bitset<256> colors;
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      const wad::Texel texel = image.at(x, y);
      if (!texel.opaque) continue;
      pattern.dots.push_back({y * kDoomSize.width + x, twins_(texel.index)});
      colors.set(texel.index);
    }
  }
  pattern.plain = colors.count() < 3;
  if (character != 0) {
    pattern.pen_x = patch->left();
    pattern.pen_y = patch->top();
  }
  if (pattern.dots.size() >= kFewestDots) {
    patches_.push_back(std::move(pattern));
  } else if (character != 0 && !pattern.dots.empty()) {
    specks_.insert(pattern.dots.size() > 1 ? specks_.begin() : specks_.end(), std::move(pattern));
  }
}

void PatchFinder::add_anchor(uint16_t pair, size_t pattern, int offset) {
  const Anchor anchor{pattern, offset % kDoomSize.width, offset / kDoomSize.width};
  anchors_.add(pair, anchor);
  if (patches_[pattern].character != 0 || patches_[pattern].role == Role::banner) {
    word_anchors_.add(pair, anchor);
  }
}

// A patch is looked for only where the frame shows its rarest pair of colours. A large patch has
// such an anchor in each half, in case one is hidden.
void PatchFinder::choose_anchors() {
  std::vector<int> uses(anchors_.has_pair.size());
  for (const PatchTemplate& pattern : patches_) {
    for_each_pair(pattern, [&](int, uint16_t pair) { ++uses[pair]; });
  }
  // One colour twice is common in any picture, however rare it is among the patches.
  for (int color = 0; color < 256; ++color) uses[pair_of(color, color)] += kDoomSize.area();

  for (size_t index = 0; index < patches_.size(); ++index) {
    const PatchTemplate& pattern = patches_[index];
    std::array<std::optional<std::pair<uint16_t, int>>, 2> rarest;
    for_each_pair(pattern, [&](int offset, uint16_t pair) {
      const int half = offset % kDoomSize.width * 2 / pattern.size.width;
      auto& best = rarest[pattern.dots.size() >= kLargePatch ? half : 0];
      if (!best || uses[pair] < uses[best->first]) best = {pair, offset};
    });
    if (!rarest[0] && !rarest[1]) {
      // Thin strokes have no two pixels side by side: any right neighbour will do.
      const PatchTemplate::Dot dot = pattern.dots.front();
      for (int right = 0; right < 256; ++right)
        add_anchor(pair_of(dot.color, right), index, dot.offset);
    }
    for (const auto& entry : rarest) {
      if (entry) add_anchor(entry->first, index, entry->second);
    }
  }
}

void PatchFinder::collect(const Anchors& anchors, const IndexedPicture& frame,
                          const IndexedPicture& backdrop, int rows) {
  matches_.clear();
  preload(std::span(&anchors.has_pair, 1));
  for (int y = 0; y < rows; ++y) {
    const uint8_t* row = &frame.at(0, y);
    for (int x = 0; x + 1 < kDoomSize.width; ++x) {
      const uint16_t pair = pair_of(row[x], row[x + 1]);
      if (!anchors.has_pair[pair]) continue;
      for (auto [entry, end] = anchors.by_pair.equal_range(pair); entry != end; ++entry) {
        const Anchor& anchor = entry->second;
        const auto seen =
            compare(patches_[anchor.pattern], x - anchor.x, y - anchor.y, frame, backdrop);
        if (seen) matches_.push_back(*seen);
      }
    }
  }
}

bool PatchFinder::has_words(const IndexedPicture& frame, int rows) {
  collect(word_anchors_, frame, black_, rows);
  return !matches_.empty();
}

const std::vector<PatchMatch>& PatchFinder::find(const IndexedPicture& frame,
                                                 const IndexedPicture& backdrop,
                                                 bool may_be_tinted) {
  collect(anchors_, frame, backdrop, kDoomSize.height);
  keep_best();
  if (may_be_tinted) {
    std::ranges::copy(find_tinted_glyphs(patches_, frame, backdrop, *this),
                      std::back_inserter(matches_));
    keep_best();
  }
  add_specks(frame, backdrop);
  std::ranges::sort(matches_, {}, [](const PatchMatch& seen) {
    return std::tuple(seen.pen_y(), seen.pen_x(), seen.pattern->character, seen.pattern);
  });
  return matches_;
}

// Any picture has a pixel or two of the font's colour. So such a glyph is looked for only where the
// text would have it: after another glyph, after a space, or just before a word.
void PatchFinder::add_specks(const IndexedPicture& frame, const IndexedPicture& backdrop) {
  const auto add_at = [&](const PatchTemplate& speck, int pen_x, int pen_y) {
    const auto seen = compare(speck, pen_x - speck.pen_x, pen_y - speck.pen_y, frame, backdrop);
    if (!seen) return;
    const auto taken = [&](PatchTemplate::Dot dot) {
      return taken_[seen->y * kDoomSize.width + seen->x + dot.offset];
    };
    if (std::ranges::any_of(speck.dots, taken)) return;
    for (const PatchTemplate::Dot dot : speck.dots) taken(dot) = true;
    matches_.push_back(*seen);
  };
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows, so that one stop leads to the next
  for (size_t i = 0; i < matches_.size(); ++i) {
    const PatchMatch glyph = matches_[i];
    if (glyph.pattern->character == 0) continue;
    const int end = glyph.pen_x() + glyph.pattern->size.width;
    for (const PatchTemplate& speck : specks_) {
      for (const int x : {end, end + kSmallSpaceWidth, glyph.pen_x() - speck.size.width})
        add_at(speck, x, glyph.pen_y());
    }
  }
}

// A full stop is also the foot of an exclamation mark: each pixel goes to its best explanation.
void PatchFinder::keep_best() {
  std::ranges::sort(matches_, {}, [](const PatchMatch& seen) {
    const bool lies_below = !seen.pasted || is_ground_of_menu(*seen.pattern) ||
                            (seen.pattern->role == Role::picture && seen.pattern->character == 0);
    return std::tuple(lies_below, -seen.score, seen.pattern, seen.y, seen.x);
  });
  taken_.reset();
  size_t kept = 0;
  bool has_logo = false;
  for (const PatchMatch seen : matches_) {
    const int corner = seen.y * kDoomSize.width + seen.x;
    const std::vector<PatchTemplate::Dot>& dots = seen.pattern->dots;
    const size_t shared = std::ranges::count_if(
        dots, [&](PatchTemplate::Dot dot) { return taken_[corner + dot.offset]; });
    const bool is_first_logo = is_ground_of_menu(*seen.pattern) && !std::exchange(has_logo, true);
    if (!is_first_logo && (shared * 2 > dots.size() || is_ground_of_menu(*seen.pattern))) continue;
    for (const PatchTemplate::Dot dot : dots) taken_[corner + dot.offset] = true;
    matches_[kept++] = seen;
  }
  matches_.resize(kept);
}

}  // namespace vecdoom::game
