#include "sources/game/screen/automap.hpp"

#include <array>
#include <complex>

namespace vecdoom::game {

void enlarge_arrow(std::vector<ScreenLine>& lines, Angle heading) {
  using Spot = std::complex<double>;
  constexpr uint8_t kArrowColor = 209;
  constexpr std::array<Spot, 5> kDart{{{7, 0}, {-5, 4}, {-2, 0}, {-5, -4}, {7, 0}}};

  Spot sum;
  for (const ScreenLine& line : lines) {
    if (line.color == kArrowColor) sum += Spot(line.x0 + line.x1, line.y0 + line.y1);
  }
  const size_t count =
      std::erase_if(lines, [](const ScreenLine& line) { return line.color == kArrowColor; });
  if (count == 0) return;

  const Spot middle = sum / (2.0 * count);
  const Spot turn = std::polar(1.0, -heading.radians());
  const auto pixel = [](double at) { return static_cast<int16_t>(std::lround(at)); };
  for (size_t i = 1; i < kDart.size(); ++i) {
    const Spot from = middle + kDart[i - 1] * turn;
    const Spot to = middle + kDart[i] * turn;
    lines.insert(lines.begin(), {pixel(from.real()), pixel(from.imag()), pixel(to.real()),
                                 pixel(to.imag()), kArrowColor});
  }
}

}  // namespace vecdoom::game
