#include "vectorize/overlay/control_painter.hpp"

#include <algorithm>

namespace vecdoom::overlay {
namespace {

using font::Align;

class ControlPainter {
 public:
  ControlPainter(Canvas& canvas, const ScreenLayout& layout, const PictureCache& pictures)
      : canvas_(canvas), layout_(layout), pictures_(pictures) {}

  void draw(const ScreenPatch& patch) {
    const Role role = part_of(patch.name).role;
    if (role == Role::picture || role == Role::ornament || canvas_.is_full()) return;
    const Point middle = layout_.middle_of(patch);
    const bool is_chosen = layout_.is_chosen(middle.y);
    rank_ = rank_of(role, middle.y);
    // The chosen row is better cut short than left out.
    canvas_.set_rank(rank_,
                     is_chosen && role != Role::cursor ? Parting::from_the_end : Parting::whole);
    const bool is_overridden = pictures_.is_overridden(patch.name);
    switch (role) {
      case Role::cursor:
        is_overridden ? draw_override(patch) : draw_skull(middle, patch.name == Name("M_SKULL1"));
        return draw_arrow(middle);
      case Role::banner:
      case Role::menu_title:
        return draw_words(patch, Hue::steel, Align::center);
      case Role::menu_item:
        return draw_words(patch, is_chosen ? Hue::yellow : Hue::red, Align::left);
      case Role::menu_value:
        return draw_words(patch, Hue::cream, Align::left);
      case Role::level_name:
        return draw_words(patch, Hue::white, Align::center);
      case Role::tally_title:
        return draw_words(patch, Hue::red, Align::center);
      case Role::tally_label:
        return draw_words(patch, Hue::red, Align::left);
      case Role::tally_figure:
        return draw_words(patch, Hue::cream, Align::center);
      default:
        if (is_overridden) return draw_override(patch);
        if (role == Role::frame_left) draw_frame(patch);
        if (role == Role::slider_knob) draw_knob(middle);
    }
  }

 private:
  float rank_of(Role role, float y) const {
    if (role == Role::cursor) return menu_rank::kSkull;
    if (role == Role::menu_title || role == Role::banner) return menu_rank::kHeading;
    if (is_of_menu(role)) return layout_.rank_of_row(y);
    // A tally goes row by row, from the bottom.
    constexpr float kRow = 12;
    return rank::kOverlay + 700 - std::clamp(std::floor(y / kRow), 0.0F, 20.0F);
  }

  /// In the font if the words are known. Otherwise as the picture has them, and then the font
  /// stands in for a menu's, with words that say what the engine does there.
  void draw_words(const ScreenPatch& patch, Hue hue, Align align) {
    const bool is_overridden = pictures_.is_overridden(patch.name);
    if (const std::string words = pictures_.words_of(patch.name);
        !words.empty() && !is_overridden) {
      const auto [top_left, bottom_right] =
          set_in_font(patch, words, {.color = shade(hue, 1), .align = align, .bold = true});
      return canvas_.cover(top_left, bottom_right);
    }
    const std::string_view plain = plain_words_of(patch.name);
    const bool has_stand_in = rank_ > menu_rank::kTraced && !plain.empty();
    canvas_.set_rank(has_stand_in ? menu_rank::kTraced : rank_,
                     has_stand_in ? Parting::whole : Parting::from_the_end);
    is_overridden ? draw_override(patch) : draw_traced(patch, hue);
    if (!has_stand_in) return;
    canvas_.set_rank(rank_, Parting::whole, menu_rank::kTraced);
    set_in_font(patch, plain, {.color = shade(hue, 1), .align = align});
  }

  /// Returns the corners of the room that the words need.
  std::array<Point, 2> set_in_font(const ScreenPatch& patch, std::string_view words,
                                   Lettering lettering) {
    constexpr Point kPadding{3, 3.7F};
    lettering.height = kWordHeight;
    const bool is_left = lettering.align == Align::left;
    const Point middle = layout_.middle_of(patch);
    const Point top{is_left ? patch.x + 1 : middle.x, middle.y - kWordHeight / 2};
    const float room =
        is_left ? kDoomSize.width - top.x : 2 * std::min(top.x, kDoomSize.width - top.x);
    // A lone figure has a wide cell to fill.
    const float widest = words.size() == 1 ? 1.2F : 1;
    lettering.stretch = std::clamp((room - 12) / canvas_.width_of(words, lettering), 0.4F, widest);
    canvas_.text(words, top, lettering);
    const float width = canvas_.width_of(words, lettering);
    const Point corner{is_left ? top.x : top.x - width / 2, top.y};
    return {corner - kPadding, corner + Point{width, kWordHeight} + kPadding};
  }

  void draw_traced(const ScreenPatch& patch, Hue hue) {
    const Point corner = ScreenLayout::corner_of(patch);
    for (const art::Stroke& stroke : pictures_.line_art(patch.name).strokes) {
      for (size_t i = 1; i < stroke.points.size(); ++i) {
        const art::TexelPoint from = stroke.points[i - 1];
        const art::TexelPoint to = stroke.points[i];
        canvas_.line(corner + Point{from.u, from.v}, corner + Point{to.u, to.v},
                     shade(hue, stroke.brightness), stroke.shading ? Need::bold : Need::plain);
      }
    }
    canvas_.cover(corner, corner + layout_.extent_of(patch));
  }

  void draw_override(const ScreenPatch& patch) {
    const Point corner = ScreenLayout::corner_of(patch);
    canvas_.picture(pictures_.line_art(patch.name), corner, 1);
    canvas_.cover(corner, corner + layout_.extent_of(patch));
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

  void draw_arrow(Point middle) {
    canvas_.set_rank(menu_rank::kArrow, Parting::whole, menu_rank::kSkull);
    canvas_.loop(middle, {{-4, -4.5}, {6, 0}, {-4, 4.5}}, shade(Hue::yellow, 1));
  }

  /// A slider or a save slot, from its two ends.
  void draw_frame(const ScreenPatch& left) {
    const ScreenPatch* right = nullptr;
    // The ends may be one picture, and then both were taken for the left one.
    for (const ScreenPatch& other : layout_.patches()) {
      const Role role = part_of(other.name).role;
      const bool is_end = role == Role::frame_left || role == Role::frame_right;
      if (is_end && other.x > left.x && std::abs(other.y - left.y) <= 2) right = &other;
    }
    if (right == nullptr) return;
    const bool is_slot = left.name == Name("M_LSLEFT");
    const float half_height = is_slot ? 6.5F : 2;
    const Point from{left.x + 2.0F, layout_.middle_of(left).y - half_height};
    const Point to{right->x + layout_.extent_of(*right).x - 2,
                   layout_.middle_of(left).y + half_height};
    const bool selected = is_slot && layout_.is_chosen(layout_.middle_of(left).y);
    canvas_.box(from, to, selected ? shade(Hue::yellow, 1) : shade(Hue::steel, 0.6F));
    canvas_.cover(from - Point{2, 2}, to + Point{2, 2});
  }

  void draw_knob(Point middle) {
    for (const float half_width : {2.5F, 2.0F}) {
      const Point reach{half_width, half_width + 2.5F};
      canvas_.box(middle - reach, middle + reach, shade(Hue::green, 1));
    }
  }

  Canvas& canvas_;
  const ScreenLayout& layout_;
  const PictureCache& pictures_;
  float rank_ = 0;  // of the patch at hand
};

}  // namespace

void draw_controls(Canvas& canvas, const ScreenLayout& layout, const PictureCache& pictures) {
  ControlPainter painter(canvas, layout, pictures);
  for (const ScreenPatch& patch : layout.patches()) painter.draw(patch);
}

}  // namespace vecdoom::overlay
