#include "sources/game/menu/options_menu.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

// The layout, on the game's 320x200 screen.
constexpr size_t kRowsInSight = 15;
constexpr int16_t kFirstRowY = 22, kRowHeight = 9;
constexpr int16_t kOptionValueX = 190, kLeftArrowX = 180, kRightArrowX = 216;

}  // namespace

void OptionsMenu::open(Page page, bool offers_end_of_game) {
  is_open_ = true;
  offers_end_of_game_ = offers_end_of_game;
  first_page_ = page;
  show(page);
}

void OptionsMenu::show(Page page) {
  page_ = page;
  cursor_ = top_row_ = 0;
}

OptionsMenu::Outcome OptionsMenu::press(const Button& button, bool is_repeat) {
  const std::optional<MenuKey> key = menu_key_of(button);
  if (is_repeat && (awaits_button_ || !key || *key > MenuKey::right)) return Outcome::stays;
  if (std::exchange(awaits_button_, false)) {
    if (key != MenuKey::escape) bindings_.toggle(cursor_, button);
    return Outcome::stays;
  }

  const ActionId own_action =
      page_ == Page::controls ? action_id("controls") : action_id("options");
  Outcome outcome = Outcome::stays;
  if (key == MenuKey::escape || (!key && bindings_.action_of(button) == own_action)) {
    outcome = Outcome::returns_to_game;
  } else if (key == MenuKey::back && page_ == first_page_) {
    outcome = Outcome::goes_back;
  } else if (key == MenuKey::back) {
    show(first_page_);
  } else if (key == MenuKey::up || key == MenuKey::down) {
    move_cursor(key == MenuKey::down ? 1 : -1);
  } else if (key && page_ == Page::options) {
    const bool lowers = button == "Mouse left" && points_at_left_arrow_;
    outcome = press_on_options(lowers ? MenuKey::left : *key);
  } else if (key) {
    press_on_controls(*key);
  }
  is_open_ = outcome == Outcome::stays;
  return outcome;
}

void OptionsMenu::move_cursor(int direction) {
  const size_t count = rows().size();
  points_at_left_arrow_ = false;
  cursor_ = (cursor_ + count + direction) % count;
  top_row_ = std::clamp(top_row_, cursor_ - std::min(cursor_, kRowsInSight - 1), cursor_);
}

void OptionsMenu::point(MenuPoint place) {
  constexpr int kSlack = 4;
  const std::vector<Row> all = rows();
  const size_t row = (place.y - kFirstRowY) / kRowHeight;
  points_at_left_arrow_ = false;
  if (awaits_button_ || place.y < kFirstRowY || row >= kRowsInSight ||
      top_row_ + row >= all.size()) {
    return;
  }
  cursor_ = top_row_ + row;
  points_at_left_arrow_ =
      all[cursor_].has_arrows && place.x >= kLeftArrowX - kSlack && place.x < kOptionValueX;
}

// The rows are "Controls...", the options, "Restore the defaults" and perhaps "End game".
OptionsMenu::Outcome OptionsMenu::press_on_options(MenuKey key) {
  const std::vector<Option*> options = offered();
  if (cursor_ > 0 && cursor_ <= options.size()) {
    if (key == MenuKey::clear) return Outcome::stays;
    options[cursor_ - 1]->move(key == MenuKey::left ? -1 : 1);
    commit(*options[cursor_ - 1]);
  } else if (key == MenuKey::select && cursor_ == 0) {
    show(Page::controls);
  } else if (key == MenuKey::select && cursor_ == options.size() + 1) {
    restore_defaults();
  } else if (key == MenuKey::select && offers_end_of_game_) {
    return Outcome::ends_game;
  }
  return Outcome::stays;
}

void OptionsMenu::restore_defaults() {
  for (Option* option : options_) {
    // A display that was named on the command line stays in use.
    if (option->value == option->default_value || !option->transient_word.empty()) continue;
    option->value = option->default_value;
    commit(*option);
  }
  show(Page::options);  // other options may be offered now
}

void OptionsMenu::press_on_controls(MenuKey key) {
  if (cursor_ == kActions.size()) {
    if (key == MenuKey::select) bindings_.reset();
  } else if (key == MenuKey::clear) {
    bindings_.clear(cursor_);
  } else {
    awaits_button_ = key == MenuKey::select;
  }
}

void OptionsMenu::commit(const Option& option) {
  option.apply(option);
  if (option.text() != option.transient_word) preferences_.set(option.name, option.text());
}

std::vector<Option*> OptionsMenu::offered() const {
  std::vector<Option*> options = options_;
  std::erase_if(options, [](const Option* option) { return !option->is_offered(); });
  return options;
}

std::vector<OptionsMenu::Row> OptionsMenu::rows() const {
  std::vector<Row> rows;
  if (page_ == Page::controls) {
    for (ActionId id = 0; id < kActions.size(); ++id) {
      rows.push_back({std::string(kActions[id].label), bindings_.describe(id)});
    }
    if (awaits_button_) rows[cursor_].value = "Press a key or button";
    rows.push_back({"Restore the defaults", ""});
    return rows;
  }
  rows.push_back({"Controls...", ""});
  for (const Option* option : offered()) {
    rows.push_back({option->label, option->text(), option->words.empty()});
  }
  rows.push_back({"Restore the defaults", ""});
  if (offers_end_of_game_) rows.push_back({"End game", ""});
  return rows;
}

std::string OptionsMenu::footnote() const {
  if (const std::string& failure = preferences_.failure(); !failure.empty()) {
    return "Not kept for next time" + failure.substr(std::min(failure.rfind(':'), failure.size()));
  }
  if (awaits_button_) return "A key that is already listed is removed. Escape cancels.";
  return page_ == Page::controls ? "Enter adds a key, Delete clears."
                                 : "Left and Right change it. Backspace goes back.";
}

void OptionsMenu::draw(Screen& screen) const {
  constexpr int16_t kHeadingY = 6, kFootnoteY = 169, kMiddle = 160;
  const bool is_wide = page_ == Page::controls;
  const int16_t label_x = is_wide ? 34 : 84;
  const int16_t value_x = is_wide ? 140 : kOptionValueX;
  screen.texts.push_back(
      {is_wide ? "Controls" : "Options", kMiddle, kHeadingY, TextStyle::heading});
  const std::vector<Row> all = rows();
  for (size_t i = top_row_; i < std::min(all.size(), top_row_ + kRowsInSight); ++i) {
    const auto y = static_cast<int16_t>(kFirstRowY + (i - top_row_) * kRowHeight);
    const TextStyle style = i == cursor_ ? TextStyle::selected : TextStyle::entry;
    if (i == cursor_) screen.texts.push_back({">", static_cast<int16_t>(label_x - 9), y, style});
    screen.texts.push_back({all[i].label, label_x, y, style});
    if (!all[i].value.empty()) screen.texts.push_back({all[i].value, value_x, y, style});
    if (i == cursor_ && all[i].has_arrows) {
      screen.texts.insert(screen.texts.end(),
                          {{"<", kLeftArrowX, y, style}, {">", kRightArrowX, y, style}});
    }
  }
  if (top_row_ + kRowsInSight < all.size()) {
    const int16_t below_rows = kFirstRowY + kRowsInSight * kRowHeight;
    screen.texts.push_back({"More below", kMiddle, below_rows, TextStyle::note});
  }
  screen.texts.push_back({footnote(), kMiddle, kFootnoteY, TextStyle::note});
}

}  // namespace vecdoom::game
