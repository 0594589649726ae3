#include "sources/game/input/automap_control.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <complex>
#include <numbers>
#include <utility>

namespace vecdoom::game {
namespace {

constexpr std::array kPanningActions{action_id("forward"),   action_id("back"),
                                     action_id("step_left"), action_id("step_right"),
                                     action_id("turn_left"), action_id("turn_right")};

}  // namespace

bool AutomapControl::pans(ActionId action) {
  return std::ranges::count(kPanningActions, action) > 0;
}

std::string AutomapControl::press(ActionId action) {
  if (action == action_id("map")) {
    is_open_ = !is_open_ && !map_.empty();
    if (centre_) centre_ = position_;
  }
  if (!is_open_) return "";

  switch (action) {
    case action_id("map_whole"):
      shows_whole_map_ = !shows_whole_map_;
      return "";
    case action_id("map_follow"):
      centre_ = centre_ ? std::nullopt : std::optional(position_);
      return centre_ ? "Follow: off" : "Follow: on";
    case action_id("map_grid"):
      return toggle(options_.map_grid);
    case action_id("map_rotate"):
      return toggle(options_.map_rotates);
    case action_id("map_overlay"):
      return toggle(options_.map_overlay);
    case action_id("map_mark"): {
      const size_t number = std::exchange(next_mark_, (next_mark_ + 1) % Automap::kMostMarks);
      marks_.resize(std::max(marks_.size(), number + 1));
      marks_[number] = centre_.value_or(position_);
      return fmt::format("Mark {}", number);
    }
    case action_id("map_clear"):
      marks_.clear();
      next_mark_ = 0;
      return "Marks cleared";
    default:
      return "";
  }
}

std::string AutomapControl::toggle(Option& option) {
  option.move(1);
  preferences_.set(option.name, option.text());
  return fmt::format("{}: {}", option.label, option.text());
}

void AutomapControl::type(int32_t letter) {
  using enum Automap::Reveal;
  constexpr std::string_view kCheat = "iddt";
  typed_ += static_cast<char>(letter);
  if (typed_.size() > kCheat.size()) typed_.erase(0, 1);
  if (typed_ != kCheat || !is_open_ || is_networked_) return;
  cheat_ = cheat_ == seen ? all_lines : cheat_ == all_lines ? all_things : seen;
}

void AutomapControl::drag(int right, int down) {
  constexpr double kCountsToCrossPicture = 1000;
  pan(right / kCountsToCrossPicture, -down / kCountsToCrossPicture);
}

/// In heights of the picture.
void AutomapControl::pan(double right, double up) {
  if (!is_panning() || (right == 0 && up == 0)) return;
  shows_whole_map_ = false;
  const double turn = options_.map_rotates.value != 0 ? angle_.radians() - std::numbers::pi / 2 : 0;
  const std::complex<double> step = std::complex(right, up) * std::polar<double>(span_, turn);
  const auto moved = [](Fixed at, double distance) {
    return Fixed::nearest(std::clamp(at.to_double() + distance, -32767.0, 32767.0));
  };
  centre_ = {moved(centre_->x, step.real()), moved(centre_->y, step.imag())};
}

/// The map closes with its level, as Doom's does, and the marks go when another level starts.
void AutomapControl::follow_level(const Scene& scene) {
  if (scene.map.empty()) {
    is_open_ = false;
    return;
  }
  if (std::exchange(map_, scene.map) != scene.map) {
    is_open_ = false;
    marks_.clear();
    next_mark_ = 0;
  }
  position_ = scene.position;
  angle_ = scene.angle;
}

void AutomapControl::complete(Scene& scene, const Pressure& pressure) {
  constexpr double kZoomInATic = 1.04;
  constexpr double kPanInATic = 0.025;
  constexpr float kWidestSpan = 65536;
  follow_level(scene);
  if (!is_open_) scene.automap.reset();
  if (!scene.automap) return;

  const auto push = [&](ActionId more, ActionId less) { return pressure(more) - pressure(less); };
  if (const double zoom = push(action_id("map_zoom_out"), action_id("map_zoom_in")); zoom != 0) {
    shows_whole_map_ = false;
    span_ = std::clamp(static_cast<float>(span_ * std::pow(kZoomInATic, zoom)), Automap::kLeastSpan,
                       kWidestSpan);
  }
  pan(kPanInATic * (push(action_id("step_right"), action_id("step_left")) +
                    push(action_id("turn_right"), action_id("turn_left"))),
      kPanInATic * push(action_id("forward"), action_id("back")));

  Automap& automap = *scene.automap;
  automap.reveal = std::max(automap.reveal, cheat_);
  automap.centre = centre_;
  automap.span = shows_whole_map_ ? std::nullopt : std::optional(span_);
  automap.rotates = options_.map_rotates.value != 0;
  automap.has_grid = options_.map_grid.value != 0;
  automap.is_overlay = options_.map_overlay.value != 0;
  automap.shows_allies = is_networked_ && scene.overlay.hud && !scene.overlay.hud->frags;
  automap.marks = marks_;
}

}  // namespace vecdoom::game
