#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "base/tic.hpp"
#include "frame/scene.hpp"

namespace vecdoom::server {

/// Decides when frames are due, and what they show. A scene that follows on from the last is
/// approached over the length of one tic, at the display's rate; any other is shown at once.
class Pacer {
 public:
  using Clock = std::chrono::steady_clock;

  /// Turns the camera of each frame by what the player has done since its tic, which may have a
  /// fraction.
  using Aim = std::function<void(Scene& scene, double tic)>;

  Pacer() = default;
  explicit Pacer(Aim aim) : aim_(std::move(aim)) {}

  /// `may_glide` is false when interpolation is off, or the last scene was someone else's.
  void add(Scene scene, Clock::time_point arrival, bool may_glide);

  /// Forgets both scenes.
  void clear() { *this = Pacer(aim_); }

  /// Nothing once the newest scene has been shown in full.
  std::optional<Clock::time_point> due() const;

  /// Then the next scene leaves due() as it is, provided that it follows on.
  bool is_in_motion() const;

  /// The scene of the frame that is due.
  Scene take(Clock::time_point now);

 private:
  Aim aim_;
  std::optional<Scene> from_;
  std::optional<Scene> to_;
  Clock::time_point arrival_;
  Clock::time_point next_frame_;
  bool settled_ = true;
};

}  // namespace vecdoom::server
