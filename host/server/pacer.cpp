#include "server/pacer.hpp"

#include <algorithm>
#include <utility>

#include "frame/interpolate.hpp"

namespace vecdoom::server {
namespace {

/// In any of the ways in which a key shows.
bool differs_for_player(const Scene& a, const Scene& b) {
  return a.position != b.position || a.weapon != b.weapon || a.overlay != b.overlay;
}

}  // namespace

void Pacer::add(Scene scene, Clock::time_point arrival, bool may_glide) {
  const bool follows = may_glide && to_ && int64_t{scene.tic} - to_->tic == 1;
  const bool ends_rest =
      follows && from_ && !differs_for_player(*from_, *to_) && differs_for_player(*to_, scene);
  from_ = std::exchange(to_, std::move(scene));
  if (!follows) from_.reset();
  arrival_ = arrival;
  settled_ = false;
  // The first sign of a key does not wait for the beat. There is no motion yet for that to disturb.
  if (ends_rest) {
    next_frame_ = arrival;
    arrival_ -= kTic / 3;
  }
}

std::optional<Pacer::Clock::time_point> Pacer::due() const {
  if (settled_) return std::nullopt;
  return from_ ? next_frame_ : arrival_;
}

bool Pacer::is_in_motion() const {
  return !settled_ && from_ && differs_for_player(*from_, *to_);
}

Scene Pacer::take(Clock::time_point now) {
  // Frames keep their beat through a late one, but do not rush to make up for a pause.
  const bool on_the_beat = from_ && now - next_frame_ < kFramePeriod;
  next_frame_ = (on_the_beat ? next_frame_ : now) + kFramePeriod;

  const double fraction = std::chrono::duration<double>(now - arrival_) / kTic;
  settled_ = !from_ || fraction >= 1;
  const double progress = settled_ ? 1 : std::max(fraction, 0.0);
  Scene scene = settled_ ? *to_ : interpolate(*from_, *to_, progress);
  if (aim_) aim_(scene, to_->tic + progress - 1);
  return scene;
}

}  // namespace vecdoom::server
