#include "assets/art/tracer/engraving/lettering.hpp"

#include "assets/art/tracer/color.hpp"

namespace vecdoom::art {
namespace {

constexpr float kLowestLetter = 3;
constexpr float kTallestLetter = 14;

struct Letter {
  Component cells;
  Bounds bounds;
  Rgb color;
};

/// The least or greatest value in the square that reaches from `first` to `last` texels each way.
ScalarMap extreme_near(ScalarMap map, int first, int last, const auto& choose) {
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
    map = tabulate<float>(map.grid, [&](Cell cell) {
      float value = map[cell];
      for (int i = first; i <= last; ++i)
        value = choose(value, map[cell + Cell{i * step.x, i * step.y}]);
      return value;
    });
  }
  return map;
}

/// Marks narrower than `window` texels that are much brighter than their ground: a top-hat
/// transform.
Mask thin_bright_marks(const ScalarMap& light, int window) {
  const ScalarMap ground = extreme_near(extreme_near(light, -1, window - 2, std::ranges::min),
                                        2 - window, 1, std::ranges::max);
  const ScalarMap brightest = extreme_near(light, -1, 1, std::ranges::max);
  return tabulate<uint8_t>(light.grid, [&](Cell cell) {
    const float rise = light[cell] - ground[cell];
    return rise > 32 && rise > 0.22F * light[cell] &&
           rise > 0.45F * (brightest[cell] - ground[cell]);
  });
}

bool is_solid(const Letter& letter) {
  return letter.cells.size() >= letter.bounds.extent().u * letter.bounds.extent().v;
}

bool follows(const Letter& before, const Letter& next) {
  const float space = next.bounds.low.u - before.bounds.high.u;
  return space >= -1 && space <= before.bounds.extent().v + 2 &&
         std::abs(next.bounds.low.v - before.bounds.low.v) +
                 std::abs(next.bounds.high.v - before.bounds.high.v) <=
             1 &&
         color_distance(before.color, next.color) < 60;
}

/// The share of a letter's texels that lie in level or upright runs of three.
float squareness_of(const Letter& letter, const Mask& marks) {
  const auto in_run = [&](Cell cell) {
    return std::ranges::any_of(std::array{Cell{1, 0}, Cell{0, 1}}, [&](Cell step) {
      const auto at = [&](int steps) {
        return is_set(marks, {cell.x + steps * step.x, cell.y + steps * step.y});
      };
      return (at(-1) && (at(-2) || at(1))) || (at(1) && at(2));
    });
  };
  return float(std::ranges::count_if(letter.cells, in_run)) / letter.cells.size();
}

/// Lines through the runs of a letter's texels, the longest first, and diagonals to join the rest.
std::vector<Path> lines_through(const Letter& letter, const Mask& marks, Mask& drawn) {
  std::vector<Path> lines;
  const auto is_mark = [&](Cell cell) { return is_set(marks, cell); };
  std::vector<Component> runs;
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    for (const Cell first : letter.cells) {
      if (is_mark({first.x - step.x, first.y - step.y})) continue;
      Component& run = runs.emplace_back(1, first);
      while (is_mark(run.back() + step)) run.push_back(run.back() + step);
    }
  }
  // Of equal runs, long upright ones are stems, and short level ones are crossbars.
  std::ranges::stable_sort(runs, std::greater{}, [](const Component& run) {
    return std::pair(run.size(), run.size() == 2 && run[0].y == run[1].y);
  });
  for (const Component& run : runs) {
    if (run.size() < 2 || std::ranges::all_of(run, [&](Cell cell) { return drawn[cell]; }))
      continue;
    for (const Cell cell : run) drawn[cell] = 1;
    lines.push_back({run.front().centre(), run.back().centre()});
  }
  for (const Cell cell : letter.cells) {
    drawn[cell] = 1;
    for (const int side : {-1, 1}) {
      const Cell below = cell + Cell{side, 1};
      if (is_mark(below) && !is_mark(cell + Cell{side, 0}) && !is_mark(cell + Cell{0, 1}))
        lines.push_back({cell.centre(), below.centre()});
    }
  }
  return lines;
}

/// A lone letter counts if it is as bold and as vivid as a red cross.
bool is_symbol(const Letter& letter) {
  const TexelPoint extent = letter.bounds.extent();
  return std::min(extent.u, extent.v) >= 4 && chroma_of(letter.color) > 140 &&
         letter.cells.size() > 0.5F * extent.u * extent.v;
}

/// The space between two letters is a thin mark too, but it opens onto the ground above and below.
bool is_space(const Letter& letter, const Raster& raster) {
  const auto opens = [&](Cell cell, int way) {
    return color_distance(raster.colors[cell], raster.colors[cell + Cell{0, way}]) < 24;
  };
  const auto [top, bottom] = std::ranges::minmax(letter.cells, {}, &Cell::y);
  return opens(top, -1) && opens(bottom, 1);
}

using Word = std::vector<Letter>;

std::vector<Word> words_in(const Mask& marks, const Raster& raster) {
  std::vector<Letter> letters;
  for (Component& cells : regions_of(marks)) {
    const Bounds bounds = bounds_of(cells);
    if (bounds.extent().v < kLowestLetter || bounds.extent().v > kTallestLetter) continue;
    const Rgb color = color_in(raster, cells);
    Letter letter{std::move(cells), bounds, color};
    if (!is_space(letter, raster)) letters.push_back(std::move(letter));
  }
  std::ranges::stable_sort(letters, {}, [](const Letter& letter) { return letter.bounds.low.u; });

  std::vector<Word> words;
  for (Letter& letter : letters) {
    const auto word = std::ranges::find_if(
        words, [&](const auto& other) { return follows(other.back(), letter); });
    (word == words.end() ? words.emplace_back() : *word).push_back(std::move(letter));
  }

  std::erase_if(words, [&](const Word& word) {
    float squareness = 0;
    int bars = 0;
    for (const Letter& letter : word) {
      squareness += squareness_of(letter, marks) / word.size();
      bars += is_solid(letter);
    }
    if (word.size() == 1) return squareness < 1 || bars > 0 || !is_symbol(word.front());
    // A row of bars is a grille.
    return word.size() < 3 || squareness < 0.6F || 2 * bars > std::ssize(word);
  });
  return words;
}

void add_words(Accents& lettering, const Mask& marks, const Raster& raster) {
  Mask drawn(raster.grid);
  for (const Word& word : words_in(marks, raster)) {
    for (const Letter& letter : word) {
      // The spaces between letters that were found before may pass for letters themselves.
      if (2 * std::ranges::count_if(letter.cells, [&](Cell cell) { return lettering.area[cell]; }) >
          std::ssize(letter.cells))
        continue;
      for (Path& line : lines_through(letter, marks, drawn))
        lettering.strokes.push_back({.points = std::move(line),
                                     .color = line_color(letter.color),
                                     .weight = kLetteringWeight});
    }
  }
  lettering.area = united(std::move(lettering.area), dilate(std::move(drawn), 1));
}

}  // namespace

Accents find_lettering(const Raster& raster) {
  using Measure = float (*)(Rgb);
  constexpr Measure kLight = [](Rgb color) { return (peak_of(color) + luma_of(color)) / 2; };
  constexpr Measure kDark = [](Rgb color) { return 255 - (peak_of(color) + luma_of(color)) / 2; };
  constexpr Measure kVivid = [](Rgb color) { return 0.5F * chroma_of(color); };
  Accents lettering{{}, Mask(raster.grid)};
  for (const auto& [measure, window] :
       {std::pair{kLight, 3}, {kLight, 4}, {kVivid, 4}, {kDark, 4}}) {
    ScalarMap map(raster.grid);
    for (size_t i = 0; i < map.values.size(); ++i)
      map.values[i] = raster.opaque.values[i] * measure(raster.colors.values[i]);
    add_words(lettering, thin_bright_marks(map, window), raster);
  }
  return lettering;
}

}  // namespace vecdoom::art
