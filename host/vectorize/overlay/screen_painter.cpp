#include "vectorize/overlay/screen_painter.hpp"

#include <algorithm>
#include <ranges>

#include "vectorize/overlay/control_painter.hpp"

namespace vecdoom::overlay {
namespace {

using font::Align;

constexpr float kSmallTextHeight = 5;
constexpr float kBrightnessBehindWords = 0.3F;
constexpr float kBrightnessBehindCaptions = 0.45F;

class ScreenPainter {
 public:
  ScreenPainter(Canvas& canvas, const Screen& screen, PictureCache& pictures)
      : canvas_(canvas),
        screen_(screen),
        layout_(screen, pictures),
        pictures_(pictures),
        is_asking_(asks_for_attention(screen)) {}

  void draw() {
    const auto patches = layout_.patches();
    const auto backdrop = std::ranges::find_if(
        patches, [&](const ScreenPatch& patch) { return layout_.is_backdrop(patch); });
    // Bold letters are worth more than a picture behind them, but less than a room's edges.
    canvas_.set_rank_of_bold(backdrop != patches.end() ? rank::kOverlay : 30);
    draw_controls(canvas_, layout_, pictures_);

    canvas_.set_rank(is_asking_ ? menu_rank::kChosenRow : rank::kOverlay + rank::kBestDecoration,
                     Parting::from_the_end);
    for (const ScreenText& text : screen_.texts) {
      if (layout_.has_cursor() || text.style != TextStyle::game) set_rank_in_menu(text);
      text.style == TextStyle::game ? draw_small_text(text) : draw_menu_text(text);
    }
    const bool has_words = is_asking_ || std::ranges::any_of(patches, [](const ScreenPatch& patch) {
                             return is_of_tally(part_of(patch.name).role);
                           });
    // A running game reports the text that is painted on a picture, but a scene need not.
    if (screen_.texts.empty() && !has_words && backdrop != patches.end())
      draw_painted_text(*backdrop);

    const float behind = has_words ? kBrightnessBehindWords : 1;
    canvas_.set_rank(rank::kStructure + rank::kBestDecoration, Parting::from_the_end);
    for (const ScreenPatch& patch : std::views::reverse(patches))
      draw_if_picture(patch,
                      std::min(behind, screen_.texts.empty() ? 1 : kBrightnessBehindCaptions));
    for (const ScreenLine& line : screen_.lines) draw_map_line(line, behind);
  }

 private:
  void set_rank_in_menu(const ScreenText& text) {
    if (text.style == TextStyle::heading) return canvas_.set_rank(menu_rank::kHeading);
    if (text.style == TextStyle::note) return canvas_.set_rank(menu_rank::kNote);
    const float y = text.y + kSmallTextHeight / 2;
    canvas_.set_rank(layout_.rank_of_row(y),
                     layout_.is_chosen(y) ? Parting::from_the_end : Parting::whole);
  }

  void draw_painted_text(const ScreenPatch& backdrop) {
    for (const ScreenText& word : pictures_.painted_text(backdrop.name))
      draw_small_text({word.text, int16_t(word.x + backdrop.x), int16_t(word.y + backdrop.y)});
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
    const bool is_backdrop = layout_.is_backdrop(patch);
    const Point corner = ScreenLayout::corner_of(patch);
    canvas_.picture(pictures_.line_art(patch.name), corner,
                    is_backdrop ? brightness_of_backdrop : 1);
    if (!is_backdrop) canvas_.cover(corner, corner + layout_.extent_of(patch));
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
  ScreenLayout layout_;
  PictureCache& pictures_;
  bool is_asking_;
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
  return has_menu(screen) || std::ranges::any_of(screen.texts, is_central);
}

}  // namespace vecdoom::overlay
