#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace vecdoom::game {

/// What content needs of an engine, and what an engine offers. Each includes those before it.
enum class FeatureSet : uint8_t { vanilla, limit_removing, boom, mbf, mbf21 };

/// Completes a refusal of any other format.
inline constexpr std::string_view kPlayableFormats =
    "vecdoom plays vanilla, Boom, MBF and MBF21 WADs";

/// Engines of one family share their command line, their settings and their use of SDL.
enum class EngineFamily : uint8_t { chocolate, dsda };

/// A stock engine that vecdoom can run.
struct EngineDescription {
  std::string_view name;  // of its program, and of its Debian package
  std::string_view title;
  EngineFamily family = EngineFamily::chocolate;
  FeatureSet features = FeatureSet::vanilla;
  bool has_network_play = false;
  /// Text in this engine's executable that no engine before it in kEngines has.
  std::string_view signature;
};

inline constexpr EngineDescription kChocolateDoom{
    .name = "chocolate-doom", .title = "Chocolate Doom", .has_network_play = true};

inline constexpr EngineDescription kCrispyDoom{.name = "crispy-doom",
                                               .title = "Crispy Doom",
                                               .features = FeatureSet::limit_removing,
                                               .has_network_play = true,
                                               .signature = "crispy_hires"};

inline constexpr EngineDescription kDsdaDoom{.name = "dsda-doom",
                                             .title = "dsda-doom",
                                             .family = EngineFamily::dsda,
                                             .features = FeatureSet::mbf21,
                                             .signature = "dsda_strict_mode"};

/// The most faithful to the original game comes first.
inline constexpr std::array kEngines{&kChocolateDoom, &kCrispyDoom, &kDsdaDoom};

/// Tells which engine a program is by its file name, or else by its contents. A program that
/// cannot be told is treated as Chocolate Doom.
const EngineDescription& describe_engine(std::string_view program);

}  // namespace vecdoom::game
