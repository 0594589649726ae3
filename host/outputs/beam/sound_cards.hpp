#pragma once

#include <optional>
#include <string>
#include <vector>

/// Which sound cards there are, and what may be played on each.
namespace vecdoom::beam {

struct SoundFormat {
  int sample_rate = 0;
  int channels = 0;

  friend bool operator==(SoundFormat, SoundFormat) = default;
};

struct CardInfo {
  std::string name;
  /// What a sound server runs the card at. Zeros where there is no server, as with plain ALSA.
  SoundFormat own_format;
};

struct SoundCards {
  std::string driver;  // SDL's name for it, such as "pulseaudio"
  std::vector<CardInfo> cards;
  std::string default_name;  // where a program's sound goes if it names no card; empty if unknown

  /// The card that has `part` in its name. Throws an Error that lists the cards, unless `part`
  /// picks out exactly one.
  const CardInfo& named(const std::string& part) const;

  /// The format in which samples reach `card` unchanged. A sound server grants any other too, but
  /// then resamples and mixes. Throws an Error if the wanted channels cannot be kept apart.
  SoundFormat format_for(const CardInfo& card, SoundFormat wanted) const;

  /// The default card, if it is known to be another than the scope's.
  std::optional<std::string> card_for_game(const CardInfo& scope) const;
};

/// Keeps SDL's audio running while it exists.
class AudioSystem {
 public:
  /// Throws an Error if there is no sound card at all.
  AudioSystem();
  ~AudioSystem();
  AudioSystem(const AudioSystem&) = delete;
  AudioSystem& operator=(const AudioSystem&) = delete;

  SoundCards list() const;
  bool has_card(const std::string& name) const;
};

}  // namespace vecdoom::beam
