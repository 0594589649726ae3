#pragma once

#include "assets/art/tracer/candidates.hpp"
#include "assets/art/tracer/image/line_response.hpp"

namespace vecdoom::art {

/// What kind of surface a tile shows, which decides how it is drawn.
enum class TileKind : uint8_t {
  ruled,      // bricks, planks and panels
  pictorial,  // faces, emblems and machinery
  material,   // stones, earth, water, carpet
};

/// A first look at a tile: every line that might be drawn, as dense paths, the best first.
struct TileAnalysis {
  TileAnalysis(const Raster& raster, float most_length);

  LineResponse response;
  float background = 0;  // the response's strength away from lines
  std::vector<Candidate> rules;
  std::vector<Candidate> curves;
  TileKind kind = TileKind::material;
};

/// Dense paths, the best first. The limits are those of Pruning.
std::vector<Candidate> curves_in(const LineResponse& response, float weakest, float most_length);

/// The strength of the candidates, averaged over their length.
float typical_strength(const std::vector<Candidate>& candidates);

}  // namespace vecdoom::art
