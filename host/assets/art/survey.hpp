#pragma once

#include "assets/art/relief.hpp"
#include "assets/art/sketch.hpp"

namespace vecdoom::art {

/// What kind of surface a tile shows, which decides how it is drawn.
enum class Character : uint8_t {
  ruled,      // bricks, planks and panels
  pictorial,  // faces, emblems and machinery
  material,   // stones, earth, water, carpet
};

/// A first look at a tile: every line that might be drawn, as dense paths, the best first.
struct Survey {
  Survey(const Raster& raster, float most_ink);

  Relief relief;
  float background = 0;  // the relief's strength away from lines
  std::vector<Candidate> rules;
  std::vector<Candidate> curves;
  Character character = Character::material;
};

/// Dense paths, the best first. The limits are those of Pruning.
std::vector<Candidate> curves_in(const Relief& relief, float weakest, float most_ink);

/// The strength of the candidates, averaged over their length.
float typical_strength(const std::vector<Candidate>& candidates);

}  // namespace vecdoom::art
