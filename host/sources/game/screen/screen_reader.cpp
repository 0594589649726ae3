#include "sources/game/screen/screen_reader.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "sources/game/screen/line_finder.hpp"

namespace vecdoom::game {
namespace {

constexpr size_t kMostLines = 2600;

/// Joins glyphs, given in reading order, into lines of text.
void assemble_texts(std::span<const PatchMatch> glyphs, std::vector<ScreenText>& texts) {
  constexpr int kWidestGap = 4 * kSmallSpaceWidth;
  int end = 0;
  for (const PatchMatch& glyph : glyphs) {
    // dsda-doom sets the letters of its own pages a pixel closer.
    const int step = glyph.pen_x() - end;
    const int gap = (step + 1) % kSmallSpaceWidth == 0 ? step + 1 : step;
    if (texts.empty() || texts.back().y != glyph.pen_y() || gap < 0 || gap > kWidestGap ||
        gap % kSmallSpaceWidth != 0) {
      texts.push_back({"", int16_t(glyph.pen_x()), int16_t(glyph.pen_y())});
    } else {
      texts.back().text.append(gap / kSmallSpaceWidth, ' ');
    }
    texts.back().text += glyph.pattern->character;
    end = glyph.pen_x() + glyph.pattern->size.width;
  }
}

/// False for the scraps of another screen that show between a menu's items.
bool belongs_to_menu(const PatchMatch& seen, std::span<const PatchMatch> matches, bool over_text) {
  const PatchTemplate& pattern = *seen.pattern;
  if (pattern.character != 0) {
    if (!over_text) return seen.pasted;
    return std::ranges::any_of(matches, [&](const PatchMatch& slot) {
      return slot.pattern->role == Role::frame_left && seen.x > slot.x && seen.y >= slot.y &&
             seen.y < slot.y + slot.pattern->size.height;
    });
  }
  // A title picture may hold the menu's logo, in the very place where the menu puts it.
  const bool whole = seen.score == std::ssize(pattern.dots);
  return !is_of_tally(pattern.role) && (seen.pasted || (whole && pattern.role == Role::ornament));
}

/// Marks each pixel that is much lighter than the one left of it or above it, or much darker.
IndexedPicture edges_of(const IndexedPicture& frame, const Palette& palette) {
  constexpr int kStep = 160;
  const auto lightness = [&](int x, int y) {
    const Rgb color = palette[frame.at(x, y)];
    return color.red + color.green + color.blue;
  };
  const auto ink = std::ranges::max_element(palette, {}, [](Rgb color) {
    return std::min({color.red, color.green, color.blue});
  });
  IndexedPicture edges(frame.size);
  for (int y = 1; y < frame.size.height; ++y) {
    for (int x = 1; x < frame.size.width; ++x) {
      const int own = lightness(x, y);
      if (std::max(std::abs(own - lightness(x - 1, y)), std::abs(own - lightness(x, y - 1))) >
          kStep) {
        edges.at(x, y) = static_cast<uint8_t>(ink - palette.begin());
      }
    }
  }
  return edges;
}

}  // namespace

ScreenReader::ScreenReader(const wad::Resources& resources, bool is_dsda)
    : palette_(resources.palette()),
      tints_text_(is_dsda),
      twins_(palette_, is_dsda),
      backdrops_(resources, twins_),
      patches_(resources, twins_) {}

const Screen& ScreenReader::read_over(const IndexedPicture& raw_frame,
                                      const IndexedPicture& raw_view) {
  const IndexedPicture& frame = twins_(raw_frame, merged_frame_);
  const IndexedPicture& view = twins_(raw_view, merged_view_);
  if (frame == frame_ && view == view_) return screen_;
  frame_ = frame;
  view_ = view;
  screen_ = {};
  if (frame != view) read_patches(frame, view, Backdrop::Kind::unknown);
  return screen_;
}

const Screen& ScreenReader::read_flat(const IndexedPicture& raw_frame) {
  const IndexedPicture& frame = twins_(raw_frame, merged_frame_);
  if (frame == frame_ && view_.pixels.empty()) return screen_;
  frame_ = frame;
  view_.pixels.clear();
  screen_ = {};
  read_flat_screen(frame);
  return screen_;
}

bool ScreenReader::seems_bare(const IndexedPicture& raw_frame) {
  const IndexedPicture& frame = twins_(raw_frame, merged_frame_);
  constexpr int kRowsOfNews = 20;
  return !patches_.has_words(frame, kRowsOfNews);
}

bool ScreenReader::hides(const IndexedPicture& raw_frame, const IndexedPicture& raw_view) {
  const IndexedPicture& frame = twins_(raw_frame, merged_frame_);
  const IndexedPicture& view = twins_(raw_view, merged_view_);
  if (frame == view) return false;
  const int alike = std::transform_reduce(frame.pixels.begin(), frame.pixels.end(),
                                          view.pixels.begin(), 0, std::plus(), std::equal_to());
  if (alike > kDoomSize.area() * 3 / 4) return false;
  return backdrops_.find(frame).kind != Backdrop::Kind::unknown;
}

void ScreenReader::read_flat_screen(const IndexedPicture& frame) {
  const Backdrop& backdrop = backdrops_.find(frame);
  screen_.patches = backdrop.patches;
  const bool in_menu = read_patches(frame, backdrop.pixels, backdrop.kind);
  if (in_menu || backdrop.kind != Backdrop::Kind::unknown) return;

  // A screen that is none of the WADs' pictures is drawn by its edges.
  IndexedPicture ink = edges_of(frame, palette_);
  for (int y = 0; y < kDoomSize.height; ++y) {
    for (int x = 0; x < kDoomSize.width; ++x) {
      if (patches_.explains(x, y)) ink.at(x, y) = 0;
    }
  }
  screen_.lines = find_lines(ink, kMostLines);
}

bool ScreenReader::read_patches(const IndexedPicture& frame, const IndexedPicture& backdrop,
                                Backdrop::Kind kind) {
  const bool over_text = kind == Backdrop::Kind::tiles;
  const std::vector<PatchMatch>& matches =
      patches_.find(frame, backdrop, tints_text_ && kind != Backdrop::Kind::unknown);
  const bool in_menu = std::ranges::any_of(matches, [&](const PatchMatch& seen) {
    const Role role = seen.pattern->role;
    // A page of help has a cursor too, and the text on its tiles is its own.
    return seen.pasted && (role == Role::menu_item || role == Role::menu_title ||
                           (role == Role::cursor && kind != Backdrop::Kind::tiles));
  });
  std::vector<PatchMatch> glyphs;
  for (const PatchMatch& seen : matches) {
    // Text, logos and items that are painted into a picture read better drawn as such.
    if (!seen.pasted && kind != Backdrop::Kind::picture) continue;
    if (in_menu && !belongs_to_menu(seen, matches, over_text)) continue;
    if (seen.pattern->character != 0) {
      glyphs.push_back(seen);
    } else if (seen.pattern->role != Role::picture || !seen.pasted) {
      screen_.patches.push_back({seen.pattern->name, int16_t(seen.x), int16_t(seen.y)});
    }
  }
  assemble_texts(glyphs, screen_.texts);
  return in_menu;
}

}  // namespace vecdoom::game
