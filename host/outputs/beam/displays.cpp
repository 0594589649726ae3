#include "outputs/beam/budgets.hpp"
#include "outputs/beam/dvg_sender.hpp"
#include "outputs/beam/dvg_words.hpp"
#include "outputs/beam/outputs.hpp"
#include "outputs/beam/scope_signal.hpp"
#include "outputs/beam/sound_player.hpp"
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
    const int words = settings_.dvg_words.value_or(default_dvg_words(settings_.dvg_baud));
    return beam_profile(dvg_terms(words, kWidthsPerSecond / refresh_));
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
  Oscilloscope(std::unique_ptr<SoundPlayer> player, const ScopeSignal& signal, Preview preview)
      : player_(std::move(player)), signal_(signal), tube_(std::move(preview)) {
    // The first list may be long in coming, and silence would be a still spot.
    if (player_) player_->play(ScopeSignal(signal).frame({}));
  }

  Profile profile() const override { return signal_.profile(); }

  void present(const VectorList& list) override {
    const std::vector<int16_t> sound = signal_.frame(list);
    if (player_) player_->play(sound);
    if (tube_.is_watched()) tube_.show_samples(signal_.decode(sound));
  }

  void finish() override {
    if (player_) player_->finish_frame();
  }

 private:
  std::unique_ptr<SoundPlayer> player_;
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
  // Z needs four channels, since the last of three is a subwoofer's, which a mixer may filter.
  SoundFormat format{settings.sample_rate, settings.z_axis == ZAxis::none ? 2 : 4};
  std::unique_ptr<SoundPlayer> player;
  if (card) {
    player = std::make_unique<SoundPlayer>(*card, format);
    format = player->format();
    if (format.sample_rate != settings.sample_rate) {
      warn(fmt::format("scope: the sound card runs at {} Hz, not {}; the picture is made for that",
                       format.sample_rate, settings.sample_rate));
    }
    settings.sample_rate = format.sample_rate;
  }
  return std::make_unique<Oscilloscope>(std::move(player), ScopeSignal(settings, format.channels),
                                        std::move(preview));
}

std::optional<std::string> sound_card_for_game(const std::string& scope_card) {
  const SoundCards cards = AudioSystem().list();
  return cards.card_for_game(cards.named(scope_card));
}

}  // namespace vecdoom::beam
