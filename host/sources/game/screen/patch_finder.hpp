#pragma once

#include <bitset>
#include <unordered_map>
#include <vector>

#include "assets/patch_roles/patch_roles.hpp"
#include "assets/wad/resources.hpp"
#include "base/picture.hpp"
#include "sources/game/screen/twin_colors.hpp"

namespace vecdoom::game {

/// A picture that the game may paste anywhere on its screen.
struct PatchTemplate {
  struct Dot {
    int offset = 0;  // from the top left corner, in a 320x200 frame
    uint8_t color = 0;
  };

  Name name;
  Role role = Role::picture;
  char character = 0;  // for a glyph of the small font
  Size size;
  std::vector<Dot> dots;  // scattered, so that a wrong guess fails within a few
  bool plain = false;     // of so few colours that other art could contain it by chance
  /// From a glyph's top left corner to the pen's place when it is printed. Many fonts keep a full
  /// stop as a small picture that is drawn below the pen.
  int pen_x = 0;
  int pen_y = 0;
};

struct PatchMatch {
  const PatchTemplate* pattern = nullptr;
  int x = 0;
  int y = 0;
  int score = 0;
  bool pasted = false;  // rather than a part of the backdrop

  int pen_x() const { return x + pattern->pen_x; }
  int pen_y() const { return y + pattern->pen_y; }
};

/// Finds a WAD's menu graphics, tally graphics, items and small font in a frame, by their exact
/// pixels.
class PatchFinder {
 public:
  PatchFinder(const wad::Resources& resources, const TwinColors& twins);

  /// The matches do not overlap much, and come in reading order. If the frame `may_be_tinted`,
  /// its text is also looked for in other colours.
  const std::vector<PatchMatch>& find(const IndexedPicture& frame, const IndexedPicture& backdrop,
                                      bool may_be_tinted = false);

  /// Whether a letter or a banner may lie in the first `rows`.
  bool has_words(const IndexedPicture& frame, int rows);

  /// Whether the last search found a patch that covers this pixel.
  bool explains(int x, int y) const { return taken_[y * kDoomSize.width + x]; }

 private:
  /// Where in a patch two neighbouring pixels have a given pair of colours.
  struct Anchor {
    size_t pattern = 0;
    int x = 0;
    int y = 0;
  };

  /// By pair of colours.
  struct Anchors {
    void add(uint16_t pair, const Anchor& anchor) {
      by_pair.insert({pair, anchor});
      has_pair.set(pair);
    }

    std::unordered_multimap<uint16_t, Anchor> by_pair;
    std::bitset<1 << 16> has_pair;
  };

  void add(const wad::Archive& archive, Name name, Role role, char character = 0);
  void add_anchor(uint16_t pair, size_t pattern, int offset);
  void choose_anchors();
  void collect(const Anchors& anchors, const IndexedPicture& frame, const IndexedPicture& backdrop,
               int rows);
  void keep_best();
  void add_specks(const IndexedPicture& frame, const IndexedPicture& backdrop);

  TwinColors twins_;
  std::vector<PatchTemplate> patches_;
  std::vector<PatchTemplate> specks_;  // glyphs of a pixel or two, the larger first
  Anchors anchors_;
  Anchors word_anchors_;  // those of letters and banners, which are looked for on every tic
  const IndexedPicture black_{kDoomSize};
  std::vector<PatchMatch> matches_;
  std::bitset<kDoomSize.area()> taken_;
};

}  // namespace vecdoom::game
