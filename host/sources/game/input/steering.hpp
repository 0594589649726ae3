#pragma once

#include <array>
#include <chrono>
#include <mutex>

#include "frame/scene.hpp"

namespace vecdoom::game {

/// Where the player is looking, between tics. The engine learns of a turn at its next tic; the
/// picture shows it at once. It never learns of the pitch. Any thread may call.
class Steering {
 public:
  using Clock = std::chrono::steady_clock;

  /// The engine turns by this much for each count of its mouse.
  static constexpr double kDegreesPerCount = 360.0 / 8192;

  /// The engine is sent multiples of `step` counts. With `predicts`, a turn shows before the engine
  /// has made it. A network game cannot do that, as its engine applies input some tics later.
  Steering(int step, bool predicts) : step_(step), predicts_(predicts) {}

  /// In degrees, to the right and upward.
  void move(double right, double up);
  void set_speeds(double right, double up, Clock::time_point now);
  void look_ahead();

  /// The counts for the next tic. Outside a level there are none, and motion is dropped.
  int32_t take(bool in_level, Clock::time_point now);

  /// Records the scene of the tic that followed take(), and sets its pitch.
  void complete(Scene& scene);

  /// Turns a scene that lies at `tic`, which may have a fraction, to where the player looks now.
  void aim(Scene& scene, double tic, Clock::time_point now);

 private:
  struct Sent {
    int32_t tic = -1;
    double degrees = 0;  // the total sent, up to and including that tic
  };

  void advance(Clock::time_point now);
  double unseen_at(int32_t tic) const;

  const int step_;
  const bool predicts_;
  std::mutex mutex_;  // guards the rest
  bool in_level_ = false;
  bool engine_follows_ = true;
  double wanted_ = 0;  // the total that the player has turned, in degrees to the right
  double sent_ = 0;
  double pitch_ = 0;
  double turning_speed_ = 0;
  double pitching_speed_ = 0;
  Clock::time_point advanced_;
  bool has_just_sent_ = false;
  Angle last_angle_;
  std::array<Sent, 8> history_;
};

}  // namespace vecdoom::game
