#include "outputs/terminal/terminal_output.hpp"

#include "base/error.hpp"

namespace vecdoom::terminal {
namespace {

struct Character {
  uint8_t dots = 0;
  Rgb color;
};

class TerminalOutput final : public Output {
 public:
  TerminalOutput(std::FILE* stream, Size dots) : stream_(stream), dots_(dots) {}

  Profile profile() const override {
    // Lines that share a character blur into one, so ask for few of them.
    return {.viewport = {dots_, PixelShape::square},
            .colors = Colors::rgb,
            .max_vectors = dots_.area() / 48};
  }

  void present(const VectorList& list) override {
    Picture<Character> page({(dots_.width + 1) / 2, (dots_.height + 3) / 4});
    for (const Vector& vector : list.vectors) draw(vector, page);
    const std::string text = to_text(page);
    if (std::fputs(text.c_str(), stream_) < 0 || std::fflush(stream_) != 0) {
      fail("cannot write to the terminal");
    }
  }

 private:
  static void draw(const Vector& vector, Picture<Character>& page) {
    constexpr uint8_t kDotBits[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    const int across = vector.x1 - vector.x0;
    const int down = vector.y1 - vector.y0;
    const int steps = std::max({std::abs(across), std::abs(down), 1});
    for (int i = 0; i <= steps; ++i) {
      const int x = vector.x0 + static_cast<int>(std::lround(1.0 * across * i / steps));
      const int y = vector.y0 + static_cast<int>(std::lround(1.0 * down * i / steps));
      Character& character = page.at(x / 2, y / 4);
      if (character.dots == 0) character.color = vector.rgb;  // the earlier vector shows
      character.dots |= kDotBits[y % 4][x % 2];
    }
  }

  static std::string to_text(const Picture<Character>& page) {
    std::string text = "\x1b[H";
    for (int row = 0; row < page.size.height; ++row) {
      for (int column = 0; column < page.size.width; ++column) {
        const auto [dots, color] = page.at(column, row);
        if (dots != 0)
          text += fmt::format("\x1b[38;2;{};{};{}m", color.red, color.green, color.blue);
        text += {'\xE2', char(0xA0 | dots >> 6), char(0x80 | (dots & 63))};  // U+2800 onward
      }
      text += "\x1b[m\x1b[K\n";
    }
    return text;
  }

  std::FILE* stream_;
  Size dots_;
};

}  // namespace

std::unique_ptr<Output> open(std::FILE* stream, Size dots) {
  return std::make_unique<TerminalOutput>(stream, dots);
}

}  // namespace vecdoom::terminal
