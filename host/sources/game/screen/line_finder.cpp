#include "sources/game/screen/line_finder.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "base/box.hpp"

namespace vecdoom::game {
namespace {

/// How far a pixel may lie from its line. Half a pixel would do if every walk began at a true end.
constexpr float kStray = 0.67F;

/// A line may pass under this many pixels in a row of other lines.
constexpr int kLongestUnderpass = 2;

/// Each step goes `ahead`, and some go `aside` too.
struct Octant {
  Pixel ahead;
  Pixel aside;

  Pixel move(Pixel from, int steps, int sidesteps) const {
    return {from.x + steps * ahead.x + sidesteps * aside.x,
            from.y + steps * ahead.y + sidesteps * aside.y};
  }
  Octant reversed() const { return {{-ahead.x, -ahead.y}, {-aside.x, -aside.y}}; }
};

constexpr std::array<Octant, 4> kDownwardOctants = {
    {{{1, 0}, {0, 1}}, {{0, 1}, {1, 0}}, {{0, 1}, {-1, 0}}, {{-1, 0}, {0, 1}}}};

constexpr std::array<Pixel, 8> kSteps = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

class LineFinder {
 public:
  explicit LineFinder(const IndexedPicture& picture) : picture_(picture), left_(picture) {}

  std::vector<ScreenLine> run() {
    std::vector<ScreenLine> lines;
    for (int y = 0; y < picture_.size.height; ++y) {
      for (int x = 0; x < picture_.size.width; ++x) {
        if (left_.at(x, y) != 0) take_line_through({x, y}, lines);
      }
    }
    return lines;
  }

 private:
  using Trail = std::vector<Pixel>;

  void take_line_through(Pixel seed, std::vector<ScreenLine>& lines) {
    best_.assign(1, seed);
    best_gain_ = 1;
    for (const Octant& octant : kDownwardOctants) try_both_ways(seed, octant);
    // The first pixel of a line in reading order need not be its end: walk back from the far one.
    if (best_.size() > 1) try_both_ways(best_.back(), best_octant_.reversed(), &seed);
    const uint8_t color = picture_.at(seed.x, seed.y);
    const auto add = [&](Pixel from, Pixel to) {
      lines.push_back({int16_t(from.x), int16_t(from.y), int16_t(to.x), int16_t(to.y), color});
    };
    add(best_.front(), best_.back());
    // Pixels that touch here would show a gap on a finer screen.
    for (const Pixel end : {best_.front(), best_.back()}) {
      if (const auto joint = earlier_line_beside(end, color)) add(end, *joint);
      if (best_.size() == 1) break;
    }
    for (const Pixel pixel : best_) {
      if (picture_.at(pixel.x, pixel.y) == color) left_.at(pixel.x, pixel.y) = 0;
    }
  }

  std::optional<Pixel> earlier_line_beside(Pixel end, uint8_t color) const {
    if (left_.at(end.x, end.y) == 0) return std::nullopt;
    for (const Pixel step : kSteps) {
      const Pixel next{end.x + step.x, end.y + step.y};
      if (picture_.size.contains(next.x, next.y) && picture_.at(next.x, next.y) == color &&
          left_.at(next.x, next.y) == 0) {
        return next;
      }
    }
    return std::nullopt;
  }

  /// Keeps the walk that explains the most new pixels, if it goes through `needed`.
  void try_both_ways(Pixel from, Octant octant, const Pixel* needed = nullptr) {
    const uint8_t color = picture_.at(from.x, from.y);
    for (const float first_slope : {0.0F, 1.0F}) {
      walk(from, octant, first_slope);
      int gain = 0;
      bool passes = needed == nullptr;
      for (const Pixel pixel : trail_) {
        gain += left_.at(pixel.x, pixel.y) == color ? 1 : 0;
        passes = passes || (pixel.x == needed->x && pixel.y == needed->y);
      }
      if (!passes || gain <= best_gain_) continue;
      best_.swap(trail_);
      best_gain_ = gain;
      best_octant_ = octant;
    }
  }

  /// Follows pixels for as long as some slope passes close to all of them.
  void walk(Pixel from, Octant octant, float slope) {
    const uint8_t color = picture_.at(from.x, from.y);
    float lowest = 0;
    float highest = 1;
    int sidesteps = 0;
    int underpass = 0;
    size_t length = 1;
    trail_.assign(1, from);
    for (int steps = 1; underpass <= kLongestUnderpass; ++steps) {
      const auto merit = [&](int aside) {
        const Pixel pixel = octant.move(from, steps, aside);
        if (!picture_.size.contains(pixel.x, pixel.y) || aside + kStray < lowest * steps ||
            aside - kStray > highest * steps) {
          return 0;
        }
        const uint8_t found = picture_.at(pixel.x, pixel.y);
        return found == color ? 2 : int{found != 0};
      };
      const int straight = merit(sidesteps);
      const int turned = merit(sidesteps + 1);
      if (straight == 0 && turned == 0) break;
      if (turned > straight || (turned == straight && slope * steps > sidesteps + 0.5F))
        ++sidesteps;
      trail_.push_back(octant.move(from, steps, sidesteps));
      underpass = std::max(straight, turned) == 2 ? 0 : underpass + 1;
      slope = float(sidesteps) / steps;
      if (underpass == 0 && slope >= lowest && slope <= highest) length = trail_.size();
      lowest = std::max(lowest, (sidesteps - kStray) / steps);
      highest = std::min(highest, (sidesteps + kStray) / steps);
    }
    trail_.resize(length);
  }

  const IndexedPicture& picture_;
  IndexedPicture left_;  // what no line explains yet
  Trail trail_;
  Trail best_;
  int best_gain_ = 0;
  Octant best_octant_;
};

}  // namespace

std::vector<ScreenLine> find_lines(const IndexedPicture& picture, size_t most) {
  std::vector<ScreenLine> lines = LineFinder(picture).run();
  if (lines.size() > most) {
    std::ranges::stable_sort(lines, std::greater(), [](const ScreenLine& line) {
      return std::abs(line.x1 - line.x0) + std::abs(line.y1 - line.y0);
    });
    lines.resize(most);
  }
  return lines;
}

}  // namespace vecdoom::game
