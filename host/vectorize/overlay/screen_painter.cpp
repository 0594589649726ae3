#include "vectorize/overlay/screen_painter.hpp"

#include <algorithm>
#include <span>

#include "assets/patch_roles/patch_roles.hpp"

namespace vecdoom::overlay {
namespace {

using font::Align;

constexpr size_t kMostPatches = 256;
constexpr float kWordHeight = 8.75F;
constexpr float kSmallTextHeight = 5;
constexpr float kBrightnessBehindWords = 0.3F;
constexpr float kBrightnessBehindCaptions = 0.45F;
constexpr Point kPadding{3, 3.7F};

class ScreenPainter {
 public:
  ScreenPainter(Canvas& canvas, const Screen& screen, PictureCache& pictures)
      : canvas_(canvas),
        screen_(screen),
        patches_(screen.patches.data(), std::min(screen.patches.size(), kMostPatches)),
        pictures_(pictures) {}

  void draw() {
    for (const ScreenPatch& patch : patches_) draw_control(patch);
    for (const ScreenText& text : screen_.texts) {
      text.style == TextStyle::game ? draw_small_text(text) : draw_menu_text(text);
    }
    const float behind =
        asks_for_attention(screen_) || find(is_of_tally) != nullptr ? kBrightnessBehindWords : 1;
    const float backdrop = std::min(behind, screen_.texts.empty() ? 1 : kBrightnessBehindCaptions);
    canvas_.set_rank(rank::kStructure + rank::kBestDecoration);
    std::for_each(patches_.rbegin(), patches_.rend(),
                  [&](const ScreenPatch& patch) { draw_if_picture(patch, backdrop); });
    for (const ScreenLine& line : screen_.lines) draw_map_line(line, behind);
  }

 private:
  static Point corner_of(const ScreenPatch& patch) { return {float(patch.x), float(patch.y)}; }

  Point extent_of(const ScreenPatch& patch) const {
    const Size size = pictures_.size_of(patch.name);
    return {float(size.width), float(size.height)};
  }

  Point middle_of(const ScreenPatch& patch) const {
    return corner_of(patch) + extent_of(patch) * 0.5F;
  }

  template <typename Predicate>
  const ScreenPatch* find(Predicate&& has_role, const ScreenPatch* level_with = nullptr) const {
    constexpr float kHalfRow = 7;
    for (const ScreenPatch& patch : patches_) {
      if (!has_role(part_of(patch.name).role)) continue;
      if (level_with == nullptr ||
          std::abs(middle_of(patch).y - middle_of(*level_with).y) <= kHalfRow) {
        return &patch;
      }
    }
    return nullptr;
  }

  bool is_selected(const ScreenPatch& patch) const {
    return find([](Role role) { return role == Role::cursor; }, &patch) != nullptr;
  }

  void draw_control(const ScreenPatch& patch) {
    const Part part = part_of(patch.name);
    if (part.role != Role::picture && part.role != Role::ornament &&
        pictures_.is_overridden(patch.name))
      return draw_over_view(patch);
    switch (part.role) {
      case Role::cursor:
        return draw_skull(middle_of(patch), patch.name == Name("M_SKULL1"));
      case Role::banner:
      case Role::menu_title:
        return draw_words(patch, part.words, Hue::steel, Align::center);
      case Role::menu_item:
        return draw_words(patch, part.words, is_selected(patch) ? Hue::yellow : Hue::red,
                          Align::left);
      case Role::menu_value:
        return draw_words(patch, part.words, Hue::cream, Align::left);
      case Role::frame_left:
        return draw_frame(patch);
      case Role::slider_knob:
        return draw_knob(middle_of(patch));
      case Role::level_name:
        return draw_words(patch, pictures_.level_name(patch.name), Hue::white, Align::center);
      case Role::tally_title:
        return draw_words(patch, part.words, Hue::red, Align::center);
      case Role::tally_label:
        return draw_words(patch, part.words, Hue::red, Align::left);
      case Role::tally_figure:
        return draw_words(patch, part.words, Hue::cream, Align::center);
      case Role::frame_right:
      case Role::ornament:
      case Role::picture:
        return;
    }
  }

  void draw_words(const ScreenPatch& patch, std::string_view words, Hue hue, Align align) {
    if (words.empty() ||
        (part_of(patch.name).role != Role::level_name && pictures_.has_own_words(patch.name))) {
      return draw_lettering(patch, hue);
    }
    Lettering lettering{kWordHeight, shade(hue, 1), align, true};
    const Point middle = middle_of(patch);
    const Point top{align == Align::left ? patch.x + 1 : middle.x, middle.y - kWordHeight / 2};
    const float room = align == Align::left ? kDoomSize.width - top.x
                                            : 2 * std::min(top.x, kDoomSize.width - top.x);
    // A lone figure has a wide cell to fill.
    const float widest = words.size() == 1 ? 1.2F : 1;
    lettering.stretch = std::clamp((room - 12) / canvas_.width_of(words, lettering), 0.4F, widest);
    canvas_.text(words, top, lettering);
    const float width = canvas_.width_of(words, lettering);
    const Point corner{align == Align::left ? top.x : top.x - width / 2, top.y};
    canvas_.cover(corner - kPadding, corner + Point{width, kWordHeight} + kPadding);
  }

  void draw_lettering(const ScreenPatch& patch, Hue hue) {
    const Point corner = corner_of(patch);
    for (const art::Stroke& stroke : pictures_.line_art(patch.name).strokes) {
      for (size_t i = 1; i < stroke.points.size(); ++i) {
        const art::TexelPoint from = stroke.points[i - 1];
        const art::TexelPoint to = stroke.points[i];
        canvas_.line(corner + Point{from.u, from.v}, corner + Point{to.u, to.v}, shade(hue, 1));
      }
    }
    canvas_.cover(corner, corner + extent_of(patch));
  }

  void draw_over_view(const ScreenPatch& patch) {
    draw_picture(patch, 1);
    canvas_.cover(corner_of(patch), corner_of(patch) + extent_of(patch));
  }

  void draw_skull(Point middle, bool eyes_lit) {
    const uint8_t bone = shade(Hue::cream, 1);
    const uint8_t eyes = eyes_lit ? shade(Hue::yellow, 1) : shade(Hue::red, 1);
    // clang-format off
    canvas_.loop(middle, {{-3.5, -7}, {3.5, -7}, {6.5, -5}, {7.5, -1.5}, {6.5, 2.5}, {4, 3.5}, {3.5, 7},
                          {-3.5, 7}, {-4, 3.5}, {-6.5, 2.5}, {-7.5, -1.5}, {-6.5, -5}}, bone);
    // clang-format on
    canvas_.loop(middle, {{0, 1}, {1, 3}, {-1, 3}}, bone);
    for (const float side : {-1.0F, 1.0F}) {
      canvas_.loop(middle, {{side * 5.5F, -2.5}, {side * 1.5F, -0.8}, {side * 4.5F, 0.8}}, eyes);
      canvas_.line(middle + Point{side * 1.2F, 4.8}, middle + Point{side * 1.2F, 7}, bone);
    }
    canvas_.cover(middle - Point{9, 8}, middle + Point{9, 8});
  }

  /// A slider or a save slot, from its two ends.
  void draw_frame(const ScreenPatch& left) {
    const ScreenPatch* right = nullptr;
    // The ends may be one picture, and then both were taken for the left one.
    for (const ScreenPatch& other : patches_) {
      const Role role = part_of(other.name).role;
      const bool is_end = role == Role::frame_left || role == Role::frame_right;
      if (is_end && other.x > left.x && std::abs(other.y - left.y) <= 2) right = &other;
    }
    if (right == nullptr) return;
    const bool is_slot = left.name == Name("M_LSLEFT");
    const float half_height = is_slot ? 6.5F : 2;
    const Point from{left.x + 2.0F, middle_of(left).y - half_height};
    const Point to{right->x + extent_of(*right).x - 2, middle_of(left).y + half_height};
    const bool selected = is_slot && is_selected(left);
    canvas_.box(from, to, selected ? shade(Hue::yellow, 1) : shade(Hue::steel, 0.6F));
    canvas_.cover(from - Point{2, 2}, to + Point{2, 2});
  }

  void draw_knob(Point middle) {
    for (const float half_width : {2.5F, 2.0F}) {
      const Point reach{half_width, half_width + 2.5F};
      canvas_.box(middle - reach, middle + reach, shade(Hue::green, 1));
    }
  }

  /// Each glyph is centred where the game put its own, so text holds still while it is typed.
  void draw_small_text(const ScreenText& text) {
    if (canvas_.is_full()) return;
    const Size letter = pictures_.size_of(small_font_lump('E'));
    Lettering lettering{kSmallTextHeight, shade(Hue::cream, 1), Align::center};
    lettering.stretch =
        std::clamp(0.68F * letter.width / canvas_.width_of("E", lettering), 0.6F, 1.4F);
    const float top = text.y + std::max(0.5F, (letter.height - kSmallTextHeight) / 2);
    float x = text.x;
    for (const char character : text.text) {
      const char capital = character >= 'a' && character <= 'z' ? char(character - 32) : character;
      const int own_width = pictures_.size_of(small_font_lump(capital)).width;
      const int width = own_width > 0 ? own_width : (character == ' ' ? kSmallSpaceWidth : 8);
      canvas_.text({&character, 1}, {x + width / 2.0F, top}, lettering);
      x += width;
    }
    canvas_.cover({text.x - 2.0F, top - 3}, {x + 2, top + kSmallTextHeight + 3});
  }

  /// Headings and notes are centred. A long line is squeezed to fit.
  void draw_menu_text(const ScreenText& text) {
    constexpr std::array<Lettering, 4> kLetterings{
        {{kWordHeight, shade(Hue::steel, 1), Align::center, true},
         {kSmallTextHeight, shade(Hue::red, 1), Align::left},
         {kSmallTextHeight, shade(Hue::yellow, 1), Align::left},
         {4, shade(Hue::cream, 0.8F), Align::center}}};
    if (canvas_.is_full()) return;
    Lettering lettering = kLetterings.at(static_cast<size_t>(text.style) - 1);
    const bool is_centred = lettering.align == Align::center;
    const float room = kDoomSize.width - 6.0F - (is_centred ? 6 : text.x);
    lettering.stretch = std::clamp(room / (canvas_.width_of(text.text, lettering) + 1), 0.5F, 1.0F);
    const Point top{float(text.x), float(text.y)};
    canvas_.text(text.text, top, lettering);
    const float width = canvas_.width_of(text.text, lettering);
    const Point corner = top - Point{is_centred ? width / 2 : 0, 0};
    canvas_.cover(corner - Point{3, 2}, corner + Point{width + 3, lettering.height + 2});
  }

  void draw_if_picture(const ScreenPatch& patch, float brightness_of_backdrop) {
    const Role role = part_of(patch.name).role;
    if (canvas_.is_full() || (role != Role::picture && role != Role::ornament)) return;
    const bool is_backdrop = pictures_.size_of(patch.name).area() >= kDoomSize.area();
    draw_picture(patch, is_backdrop ? brightness_of_backdrop : 1);
    if (!is_backdrop) canvas_.cover(corner_of(patch), corner_of(patch) + extent_of(patch));
  }

  void draw_picture(const ScreenPatch& patch, float brightness) {
    const Point corner = corner_of(patch);
    const auto draw_line = [&](art::TexelPoint from, art::TexelPoint to, Rgb color, float own) {
      canvas_.line_behind(corner + Point{from.u, from.v}, corner + Point{to.u, to.v},
                          {.color = color, .brightness = own * brightness});
    };
    const art::LineArt& line_art = pictures_.line_art(patch.name);
    for (const art::Outline& outline : line_art.outlines) {
      for (size_t i = 0; i < outline.size(); ++i)
        draw_line(outline[i].at, outline[(i + 1) % outline.size()].at, outline[i].color, 0.8F);
    }
    for (const art::Stroke& stroke : line_art.strokes) {
      for (size_t i = 1; i < stroke.points.size(); ++i)
        draw_line(stroke.points[i - 1], stroke.points[i], stroke.color, stroke.brightness);
    }
  }

  void draw_map_line(const ScreenLine& line, float brightness) {
    if (canvas_.is_full()) return;
    const Rgb color = pictures_.palette()[line.color];
    const float peak = std::max({color.red, color.green, color.blue}) / 255.0F;
    canvas_.line_behind({line.x0 + 0.5F, line.y0 + 0.5F}, {line.x1 + 0.5F, line.y1 + 0.5F},
                        style_of(shade(nearest_hue(color), peak * brightness)));
  }

  Canvas& canvas_;
  const Screen& screen_;
  std::span<const ScreenPatch> patches_;
  PictureCache& pictures_;
};

}  // namespace

void draw_screen(Canvas& canvas, const Screen& screen, PictureCache& pictures) {
  ScreenPainter(canvas, screen, pictures).draw();
}

bool asks_for_attention(const Screen& screen) {
  // The game centres its questions, and keeps messages and captions to the top and the bottom.
  const auto is_central = [](const ScreenText& text) {
    return (text.y > 80 && text.y < 115) || text.style != TextStyle::game;
  };
  const auto is_menu = [](const ScreenPatch& patch) {
    return is_of_menu(part_of(patch.name).role);
  };
  return std::ranges::any_of(screen.patches, is_menu) ||
         std::ranges::any_of(screen.texts, is_central);
}

}  // namespace vecdoom::overlay
