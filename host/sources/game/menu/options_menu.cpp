#include "sources/game/menu/options_menu.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

constexpr size_t kRowsInSight = 16;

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
    outcome = work_options(*key);
  } else if (key) {
    work_controls(*key);
  }
  is_open_ = outcome == Outcome::stays;
  return outcome;
}

void OptionsMenu::move_cursor(int direction) {
  const size_t count = rows().size();
  cursor_ = (cursor_ + count + direction) % count;
  top_row_ = std::clamp(top_row_, cursor_ - std::min(cursor_, kRowsInSight - 1), cursor_);
}

OptionsMenu::Outcome OptionsMenu::work_options(MenuKey key) {
  const std::vector<Option*> options = offered();
  if (cursor_ > 0 && cursor_ <= options.size()) {
    if (key != MenuKey::clear) change(*options[cursor_ - 1], key == MenuKey::left ? -1 : 1);
  } else if (key == MenuKey::select) {
    if (cursor_ > 0) return offers_end_of_game_ ? Outcome::ends_game : Outcome::stays;
    show(Page::controls);
  }
  return Outcome::stays;
}

void OptionsMenu::work_controls(MenuKey key) {
  if (cursor_ == kActions.size()) {
    if (key == MenuKey::select) bindings_.reset();
  } else if (key == MenuKey::clear) {
    bindings_.clear(cursor_);
  } else {
    awaits_button_ = key == MenuKey::select;
  }
}

void OptionsMenu::change(Option& option, int direction) {
  option.move(direction);
  option.apply(option);
  if (option.text() != option.passing_word) preferences_.set(option.name, option.text());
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
  for (const Option* option : offered()) rows.push_back({option->label, option->text()});
  if (offers_end_of_game_) rows.push_back({"End game", ""});
  return rows;
}

std::string OptionsMenu::footnote() const {
  if (const std::string& failure = preferences_.failure(); !failure.empty()) {
    return "Not kept for next time" + failure.substr(std::min(failure.rfind(':'), failure.size()));
  }
  if (awaits_button_) return "One that it has already is taken off. Escape cancels.";
  return page_ == Page::controls ? "Enter adds a key, Delete clears. Up and Down show more."
                                 : "Left and Right change it. Backspace goes back.";
}

void OptionsMenu::draw(Screen& screen) const {
  constexpr int16_t kHeadingY = 6, kFirstY = 22, kPitch = 9, kFootnoteY = 169, kMiddle = 160;
  const bool is_wide = page_ == Page::controls;
  const int16_t label_x = is_wide ? 34 : 84;
  const int16_t value_x = is_wide ? 140 : 190;
  screen.texts.push_back(
      {is_wide ? "Controls" : "Options", kMiddle, kHeadingY, TextStyle::heading});
  const std::vector<Row> all = rows();
  for (size_t i = top_row_; i < std::min(all.size(), top_row_ + kRowsInSight); ++i) {
    const auto y = static_cast<int16_t>(kFirstY + (i - top_row_) * kPitch);
    const TextStyle style = i == cursor_ ? TextStyle::selected : TextStyle::entry;
    if (i == cursor_) screen.texts.push_back({">", static_cast<int16_t>(label_x - 9), y, style});
    screen.texts.push_back({all[i].label, label_x, y, style});
    if (!all[i].value.empty()) screen.texts.push_back({all[i].value, value_x, y, style});
  }
  screen.texts.push_back({footnote(), kMiddle, kFootnoteY, TextStyle::note});
}

}  // namespace vecdoom::game
