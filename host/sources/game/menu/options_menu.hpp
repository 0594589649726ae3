#pragma once

#include "frame/screen.hpp"
#include "sources/game/input/bindings.hpp"
#include "sources/game/input/menu_pointer.hpp"

namespace vecdoom::game {

/// vecdoom's own two pages, which take the place of the engine's options.
class OptionsMenu {
 public:
  enum class Page : uint8_t { options, controls };
  enum class Outcome : uint8_t { stays, goes_back, returns_to_game, ends_game };

  OptionsMenu(Preferences& preferences, Bindings& bindings, std::vector<Option*> options)
      : preferences_(preferences), bindings_(bindings), options_(std::move(options)) {}

  void open(Page page, bool offers_end_of_game);
  bool is_open() const { return is_open_; }

  /// Any outcome but `stays` has closed it.
  Outcome press(const Button& button, bool is_repeat);

  /// Moves the cursor to the row under the mouse pointer.
  void point(MenuPoint place);

  void draw(Screen& screen) const;

 private:
  struct Row {
    std::string label;
    std::string value;
    bool has_arrows = false;  // to click on, beside a number
  };

  std::vector<Option*> offered() const;
  std::vector<Row> rows() const;
  std::string footnote() const;
  void show(Page page);
  void move_cursor(int direction);
  Outcome press_on_options(MenuKey key);
  void press_on_controls(MenuKey key);
  void restore_defaults();
  void commit(const Option& option);

  Preferences& preferences_;
  Bindings& bindings_;
  std::vector<Option*> options_;
  bool is_open_ = false;
  bool offers_end_of_game_ = false;
  bool awaits_button_ = false;
  bool points_at_left_arrow_ = false;
  Page first_page_ = Page::options;
  Page page_ = Page::options;
  size_t cursor_ = 0;
  size_t top_row_ = 0;
};

}  // namespace vecdoom::game
