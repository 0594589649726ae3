#include "outputs/beam/budgets.hpp"
#include "outputs/beam/dvg_sender.hpp"
#include "outputs/beam/dvg_words.hpp"
#include "outputs/beam/outputs.hpp"
#include "outputs/beam/scope_signal.hpp"
#include "outputs/beam/sound_card.hpp"
#include "outputs/beam/tube.hpp"

namespace vecdoom::beam {
namespace {

class DvgMonitor final : public Output {
 public:
  DvgMonitor(const std::optional<std::string>& port, const BeamSettings& settings, Preview preview,
             WarningSink warn)
      : settings_(settings), refresh_(settings.refresh.value_or(40)), tube_(std::move(preview)) {
    if (port) sender_.emplace(*port, settings.dvg_baud, refresh_, std::move(warn));
  }

  Profile profile() const override {
    constexpr double kWidthsPerSecond = 4000;  // assumed, not measured
    return beam_profile(dvg_terms(settings_.dvg_words, kWidthsPerSecond / refresh_));
  }

  void present(const VectorList& list) override {
    const std::string bytes = dvg_bytes(dvg_frame(plan_path(list, kDvgBridge), settings_.axes));
    if (sender_) sender_->show(bytes);
    if (tube_.is_watched()) tube_.show_lines(decode_dvg(bytes));
  }

  void finish() override { sender_.reset(); }

 private:
  BeamSettings settings_;
  int refresh_;
  SimulatedTube tube_;
  std::optional<DvgSender> sender_;
};

class Oscilloscope final : public Output {
 public:
  Oscilloscope(std::unique_ptr<SoundCard> card, const ScopeSignal& signal, Preview preview)
      : card_(std::move(card)), signal_(signal), tube_(std::move(preview)) {}

  Profile profile() const override { return signal_.profile(); }

  void present(const VectorList& list) override {
    const std::vector<int16_t> sound = signal_.frame(list);
    if (card_) card_->play(sound);
    if (tube_.is_watched()) tube_.show_samples(signal_.decode(sound));
  }

  void finish() override {
    if (card_) card_->drain();
  }

 private:
  std::unique_ptr<SoundCard> card_;
  ScopeSignal signal_;
  SimulatedTube tube_;
};

}  // namespace

std::unique_ptr<Output> open_dvg(const std::optional<std::string>& port,
                                 const BeamSettings& settings, Preview preview, WarningSink warn) {
  return std::make_unique<DvgMonitor>(port, settings, std::move(preview), std::move(warn));
}

std::unique_ptr<Output> open_scope(const std::optional<std::string>& card, BeamSettings settings,
                                   Preview preview, const WarningSink& warn) {
  // Of three channels the last is a subwoofer's, which a mixer may filter.
  int channels = settings.z_axis == ZAxis::none ? 2 : 4;
  std::unique_ptr<SoundCard> opened;
  if (card) {
    opened = std::make_unique<SoundCard>(*card, settings.sample_rate, channels);
    if (opened->sample_rate() != settings.sample_rate) {
      warn(fmt::format("scope: the sound card runs at {} Hz, not {}; the picture is made for that",
                       opened->sample_rate(), settings.sample_rate));
    }
    settings.sample_rate = opened->sample_rate();
    channels = opened->channels();
  }
  return std::make_unique<Oscilloscope>(std::move(opened), ScopeSignal(settings, channels),
                                        std::move(preview));
}

}  // namespace vecdoom::beam
