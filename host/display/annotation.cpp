#include "display/annotation.hpp"

#include "fit/fitter.hpp"
#include "pipeline/budgets.hpp"

namespace vecdoom::display {

void annotate(VectorList& list, const Profile& profile, const std::vector<Vector>& lines,
              Box cleared, font::Align side) {
  const float scale = std::min(static_cast<float>(list.size.height) / kDisplaySize.height,
                               static_cast<float>(list.size.width) / kDisplaySize.width);
  const float left = (list.size.width - scale * kDisplaySize.width) * static_cast<int>(side) / 2;
  Drawing drawing = to_drawing(list);
  std::erase_if(drawing.lines, [&](const DrawnLine& line) {
    const ScreenPoint middle = between(line.from, line.to, 0.5F);
    const Pixel at{static_cast<int>((middle.x - left) / scale), static_cast<int>(middle.y / scale)};
    return !Box::around(at, at).within(cleared).empty();
  });

  Drawing words = to_drawing({.vectors = lines});
  for (DrawnLine& line : words.lines) {
    for (ScreenPoint* end : {&line.from, &line.to}) *end = {left + end->x * scale, end->y * scale};
    line.style.rank += static_cast<float>(list.vectors.size());
  }
  drawing.lines.insert(drawing.lines.begin(), words.lines.begin(), words.lines.end());
  list = fit::Fitter(profile, pipeline::budget_for(profile)).fit(drawing);
}

void add_caption(VectorList& list, const Profile& profile, std::string_view text) {
  constexpr int kRight = kDisplaySize.width - 10;
  constexpr int kTop = 30;  // below the game's messages
  constexpr font::Style kStyle{
      .height = 9, .color = shade(Hue::red, 1), .align = font::Align::right};
  std::vector<Vector> letters;
  font::write(letters, kDisplaySize, text, kRight, kTop, kStyle);
  const Box box{kRight - static_cast<int>(font::width(text, kStyle)), kTop, kRight,
                kTop + static_cast<int>(kStyle.height)};
  annotate(list, profile, letters, box.grown(4), font::Align::right);
}

}  // namespace vecdoom::display
