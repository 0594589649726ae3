#include "sources/game/screen/lobby.hpp"

#include "sources/game/adapter/handshake.hpp"

namespace vecdoom::game {

Screen read_lobby(std::string_view cells) {
  constexpr int16_t kMiddle = 160, kTop = 20, kLeft = 50, kPitch = 9;
  Screen screen{.texts = {{"Network game", kMiddle, kTop, TextStyle::heading}}};
  const auto add = [&](const std::string& line) {
    const auto y = static_cast<int16_t>(kTop + kPitch * (screen.texts.size() + 2));
    screen.texts.push_back({line, kLeft, y, TextStyle::entry});
  };
  // The first row is the engine's title, and the last is empty. Frames are drawn beyond ASCII.
  const size_t row_size = 2 * static_cast<size_t>(kTextScreenSize.width);
  for (size_t row = row_size; row + 2 * row_size <= cells.size(); row += row_size) {
    std::string line;
    for (size_t at = row; at < row + row_size; at += 2) {
      if (cells[at] > ' ' && cells[at] <= '~') {
        line += cells[at];
      } else if (!line.empty() && !line.ends_with("  ")) {
        line += ' ';
      }
    }
    if (!line.empty()) add(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  if (screen.texts.size() == 1) add("Connecting...");
  return screen;
}

}  // namespace vecdoom::game
