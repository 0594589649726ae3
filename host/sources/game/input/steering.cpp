#include "sources/game/input/steering.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom::game {
namespace {

/// In degrees. Looking up or down shears the picture, which looks wrong beyond this.
constexpr double kMostPitch = 32;

}  // namespace

void Steering::move(double right, double up) {
  const std::lock_guard lock(mutex_);
  if (!in_level_) return;
  wanted_ += right;
  pitch_ = std::clamp(pitch_ + up, -kMostPitch, kMostPitch);
}

void Steering::set_speeds(double right, double up, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  advance(now);
  turning_speed_ = right;
  pitching_speed_ = up;
}

void Steering::look_ahead() {
  const std::lock_guard lock(mutex_);
  pitch_ = 0;
}

void Steering::advance(Clock::time_point now) {
  constexpr double kLongestStep = 0.1;  // so that a stall does not end in a spin
  const double seconds =
      std::clamp(std::chrono::duration<double>(now - advanced_).count(), 0.0, kLongestStep);
  advanced_ = std::max(advanced_, now);
  if (!in_level_) return;
  wanted_ += turning_speed_ * seconds;
  pitch_ = std::clamp(pitch_ + pitching_speed_ * seconds, -kMostPitch, kMostPitch);
}

int32_t Steering::take(bool in_level, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  advance(now);
  in_level_ = in_level;
  if (!in_level) wanted_ = sent_;
  const auto counts =
      static_cast<int32_t>(step_ * std::lround((wanted_ - sent_) / kDegreesPerCount / step_));
  sent_ += counts * kDegreesPerCount;
  has_just_sent_ = counts != 0;
  return counts;
}

void Steering::complete(Scene& scene) {
  const std::lock_guard lock(mutex_);
  history_[static_cast<size_t>(scene.tic) % history_.size()] = {scene.tic, sent_};
  if (scene.map.empty()) {
    if (!scene.overlay.hud) pitch_ = 0;
    return;
  }
  // The engine does not turn the dead, nor a player who has just teleported or is sidestepping.
  if (has_just_sent_) engine_follows_ = scene.angle != last_angle_;
  if (scene.overlay.hud && scene.overlay.hud->health <= 0) {
    engine_follows_ = false;
    pitch_ *= 0.8;
  }
  last_angle_ = scene.angle;
  scene.pitch = static_cast<float>(pitch_);
}

double Steering::unseen_at(int32_t tic) const {
  const Sent& sent = history_[static_cast<size_t>(tic) % history_.size()];
  return sent.tic == tic ? wanted_ - sent.degrees : 0;
}

void Steering::aim(Scene& scene, double tic, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (scene.map.empty()) return;
  advance(now);
  scene.pitch = static_cast<float>(pitch_);
  if (!predicts_ || !engine_follows_) return;
  const double before = std::floor(tic);
  const double unseen = std::lerp(unseen_at(static_cast<int32_t>(before)),
                                  unseen_at(static_cast<int32_t>(std::ceil(tic))), tic - before);
  scene.angle = scene.angle - Angle::from_degrees(unseen);
}

}  // namespace vecdoom::game
