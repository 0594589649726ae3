#include "display/annotation.hpp"

namespace vecdoom::display {

void annotate(Drawing& drawing, const std::vector<Vector>& lines, Box cleared, font::Align side) {
  const Size size = drawing.viewport.size;
  const float scale = std::min(static_cast<float>(size.height) / kDisplaySize.height,
                               static_cast<float>(size.width) / kDisplaySize.width);
  const float left = (size.width - scale * kDisplaySize.width) * static_cast<int>(side) / 2;
  std::erase_if(drawing.lines, [&](const DrawnLine& line) {
    const ScreenPoint middle = between(line.from, line.to, 0.5F);
    const Pixel at{static_cast<int>((middle.x - left) / scale), static_cast<int>(middle.y / scale)};
    return !Box::around(at, at).within(cleared).empty();
  });

  float highest_rank = 0;
  for (const DrawnLine& line : drawing.lines)
    highest_rank = std::max(highest_rank, line.style.rank);
  Drawing words = to_drawing({.vectors = lines});
  for (DrawnLine& line : words.lines) {
    for (ScreenPoint* end : {&line.from, &line.to}) *end = {left + end->x * scale, end->y * scale};
    line.style.rank += highest_rank;
  }
  drawing.lines.insert(drawing.lines.begin(), words.lines.begin(), words.lines.end());
}

void add_caption(Drawing& drawing, std::string_view text) {
  constexpr int kRight = kDisplaySize.width - 10;
  constexpr int kTop = 108;  // below the game's messages and the level's statistics
  constexpr font::Style kStyle{
      .height = 9, .color = shade(Hue::red, 1), .align = font::Align::right};
  std::vector<Vector> letters;
  font::write(letters, kDisplaySize, text, kRight, kTop, kStyle);
  const Box box{kRight - static_cast<int>(font::width(text, kStyle)), kTop, kRight,
                kTop + static_cast<int>(kStyle.height)};
  annotate(drawing, letters, box.grown(4), font::Align::right);
}

}  // namespace vecdoom::display
