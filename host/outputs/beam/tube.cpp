#include "outputs/beam/tube.hpp"

#include <algorithm>

#include "frame/list_building.hpp"
#include "outputs/beam/pace.hpp"

namespace vecdoom::beam {

void SimulatedTube::show_lines(std::span<const Move> moves) {
  show(moves, {960, 720});
}

void SimulatedTube::show_samples(std::vector<Move> samples) {
  std::vector<float> steps(samples.size());
  for (size_t i = 1; i < samples.size(); ++i) steps[i] = length(samples[i].to - samples[i - 1].to);

  // The intensity knob is set so that the median step is just at full brightness.
  std::vector<float> sorted = steps;
  const auto median = sorted.begin() + std::ssize(sorted) / 2;
  std::ranges::nth_element(sorted, median);
  for (size_t i = 0; i < samples.size(); ++i) {
    const float exposure = steps[i] > *median ? *median / steps[i] : 1;
    samples[i].color = lit(color_of(Hue::green), {}, brightness_of(samples[i].color) * exposure);
  }
  show(samples, {800, 800});
}

void SimulatedTube::show(std::span<const Move> moves, Size size) {
  VectorList list{
      .size = size, .subpixel_bits = VectorList::kMostSubpixelBits, .colors = Colors::rgb};
  const auto on_screen = [&](BeamPoint at) {
    const float right = size.width - 1.0F;
    return ScreenPoint{(0.5F + at.x) * right, (size.height - 1.0F) / 2 - at.y * right};
  };
  for (size_t i = 1; i < moves.size(); ++i) {
    if (moves[i].is_lit())
      add_clipped(list, on_screen(moves[i - 1].to), on_screen(moves[i].to),
                  {.rgb = moves[i].color});
  }
  preview_(phosphor_.draw(list, {}, 0));
}

}  // namespace vecdoom::beam
