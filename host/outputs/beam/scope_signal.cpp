#include "outputs/beam/scope_signal.hpp"

#include <algorithm>

#include "base/tic.hpp"
#include "outputs/beam/budgets.hpp"

namespace vecdoom::beam {
namespace {

constexpr float kFullScale = 32767;
constexpr float kPictureShare = 0.9F;  // leaves room for the converter's overshoot at a jump
constexpr float kBalancedPictureShare = 0.6F;
constexpr size_t kBalancingPart = 5;   // one sample in so many
constexpr float kBridge = 1.0F / 360;  // a wider one would run small letters together

Pace scope_pace(const BeamSettings& settings) {
  // With no Z every jump shows, and is faint only beside a slow beam. A slower card trades that
  // contrast for lines.
  const float step = std::sqrt(192'000.0F / float(settings.sample_rate)) / 180;
  if (settings.z_axis == ZAxis::none)
    return {.lit_step = step, .dim_step = 8 * step, .bridge = kBridge, .dark_dwell_after_jump = 1};
  return {.lit_step = 2 * step,
          .dim_step = 2 * step,
          .bridge = kBridge,
          .dark_dwell_before_jump = 1,
          .dark_dwell_after_jump = 1};
}

/// Where the beam goes when it has nothing to draw. It must keep moving, or it burns a spot.
BeamPath border_path() {
  constexpr Rgb kLit{1, 1, 1};
  const auto [x, y] = kTopRight;
  return {{{x, y}, {}}, {{-x, y}, kLit}, {{-x, -y}, kLit}, {{x, -y}, kLit}, {{x, y}, kLit}};
}

/// A simple picture is drawn several times over, so that it flickers less.
std::vector<Move> fill_frame(const BeamPath& path, const Pace& pace, size_t count) {
  constexpr size_t kMostPasses = 4;
  const size_t needed = samples_needed(path, pace);
  if (needed > count) return sample_path(path, pace);
  std::vector<Move> samples;
  for (size_t left = std::min(count / needed, kMostPasses); left > 0; --left) {
    const std::vector<Move> pass =
        sample_path(path, pace, (count - samples.size()) / left - needed);
    samples.insert(samples.end(), pass.begin(), pass.end());
  }
  return samples;
}

/// The largest share of the samples that falls on one spot of the tube.
float share_of_hottest_spot(std::span<const Move> samples) {
  constexpr int kSpotsAcross = 128;
  const auto spot = [](float place) {
    return std::clamp(static_cast<int>((place + 0.5F) * kSpotsAcross), 0, kSpotsAcross - 1);
  };
  std::vector<int> counts(size_t{kSpotsAcross} * kSpotsAcross);
  int most = 0;
  for (const Move& sample : samples)
    most = std::max(most, ++counts[spot(sample.to.y) * kSpotsAcross + spot(sample.to.x)]);
  return float(most) / float(samples.size());
}

/// The samples of one frame. A picture that would hold the beam on one spot, such as a single dot,
/// gets only a part of the frame, and the beam spends the rest on the border.
std::vector<Move> frame_samples(const BeamPath& path, const Pace& pace, size_t count) {
  constexpr float kMostOnOneSpot = 0.025F;
  if (path.empty()) return fill_frame(border_path(), {}, count);
  std::vector<Move> samples = fill_frame(path, pace, count);
  const float hottest = share_of_hottest_spot(samples);
  if (hottest <= kMostOnOneSpot) return samples;

  const size_t for_border = samples_needed(border_path(), {});
  const size_t for_picture =
      std::min(static_cast<size_t>(float(count) * kMostOnOneSpot / hottest), count - for_border);
  // Lines that lie on each other can need more samples than that, and then some are skipped.
  const std::vector<Move> picture = fill_frame(path, pace, for_picture);
  samples.clear();
  for (size_t i = 0; i < for_picture; ++i)
    samples.push_back(picture[i * picture.size() / for_picture]);
  const std::vector<Move> border = fill_frame(border_path(), {}, count - for_picture);
  samples.insert(samples.end(), border.begin(), border.end());
  return samples;
}

/// A converter's filter rings at half the sample rate after a jump, and the lines beside it wobble.
/// Two equal steps have nothing at that frequency, so each jump's dwell is spent halfway.
void halve_jumps(std::vector<Move>& samples) {
  for (size_t i = 0; i + 1 < samples.size(); ++i) {
    if (samples[i].is_lit() || samples[i] != samples[i + 1]) continue;
    samples[i].to = (samples[(i > 0 ? i : samples.size()) - 1].to + samples[i].to) * 0.5F;
  }
}

/// An AC-coupled card moves the mean of the sound to the centre. This makes the mean zero. The
/// beam spends the spare samples in the corners beyond the picture, most on its emptier side, and
/// circles there so that it does not stand still.
void balance(std::vector<Move>& samples, size_t count) {
  constexpr float kCorner = kPictureShare / 2;
  constexpr float kRadius = 0.025F;
  constexpr float kRadiansPerSample = 0.4F;
  BeamPoint sum;
  for (const Move& sample : samples) sum = sum + sample.to;
  const auto rests = static_cast<float>(count - samples.size());
  const auto on_high_side = [&](float total) {
    return std::clamp((rests - total / kCorner) / 2, 0.0F, rests);
  };
  const float right = on_high_side(sum.x);
  const float top = on_high_side(sum.y);
  // The rests on the right are the middle ones, so the beam moves along the edges.
  for (float rest = 0.5F; samples.size() < count; ++rest) {
    const bool is_right = std::abs(rest - 0.25F - rests / 2) < right / 2;
    const BeamPoint corner{is_right ? kCorner : -kCorner, rest < top ? kCorner : -kCorner};
    const float angle = rest * kRadiansPerSample;
    samples.push_back({corner + BeamPoint{std::cos(angle), std::sin(angle)} * kRadius, {}});
  }
}

}  // namespace

ScopeSignal::ScopeSignal(const BeamSettings& settings, int channels)
    : settings_(settings),
      channels_(channels),
      refresh_(settings.refresh.value_or(kTicsPerSecond)),
      pace_(scope_pace(settings)) {}

size_t ScopeSignal::picture_samples(size_t samples) const {
  return samples - (settings_.ac_coupled ? samples / kBalancingPart : 0);
}

Profile ScopeSignal::profile() const {
  Profile profile =
      beam_profile(sampled_terms(pace_, picture_samples(settings_.sample_rate / refresh_)));
  if (settings_.z_axis == ZAxis::none) profile.look = Look::outlines;
  return profile;
}

std::vector<int16_t> ScopeSignal::frame(const VectorList& list) {
  const auto start_of = [&](int64_t frame) { return frame * settings_.sample_rate / refresh_; };
  const size_t count = start_of(frames_ + 1) - start_of(frames_);
  ++frames_;

  std::vector<Move> samples =
      frame_samples(plan_path(list, pace_.bridge), pace_, picture_samples(count));
  halve_jumps(samples);
  const float share = settings_.ac_coupled ? kBalancedPictureShare : kPictureShare;
  for (Move& sample : samples) sample.to = settings_.axes(sample.to) * share;
  if (samples.size() < count) balance(samples, count);

  const auto level = [](float value) { return int16_t(std::lround(value * kFullScale)); };
  std::vector<int16_t> sound(samples.size() * channels_);
  for (size_t i = 0; i < samples.size(); ++i) {
    const std::span<int16_t> channel = std::span(sound).subspan(i * channels_);
    channel[0] = level(2 * samples[i].to.x);
    channel[1] = level(2 * samples[i].to.y);
    if (settings_.z_axis == ZAxis::none) continue;
    const float brightness = brightness_of(samples[i].color);
    channel[2] = level(settings_.z_axis == ZAxis::positive ? brightness : 1 - brightness);
  }
  return sound;
}

std::vector<Move> ScopeSignal::decode(std::span<const int16_t> sound) const {
  std::vector<Move> samples;
  for (; !sound.empty(); sound = sound.subspan(channels_)) {
    float brightness = settings_.z_axis == ZAxis::none ? 1 : sound[2] / kFullScale;
    if (settings_.z_axis == ZAxis::negative) brightness = 1 - brightness;
    const auto grey = static_cast<uint8_t>(std::lround(brightness * 255));
    samples.push_back(
        {BeamPoint{sound[0] / kFullScale, sound[1] / kFullScale} * 0.5F, {grey, grey, grey}});
  }
  return samples;
}

}  // namespace vecdoom::beam
