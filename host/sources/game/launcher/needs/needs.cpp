#include "sources/game/launcher/needs/needs.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "sources/game/launcher/demo.hpp"
#include "sources/game/launcher/needs/signs.hpp"
#include "sources/game/launcher/patch_file.hpp"

namespace vecdoom::game {
namespace {

void append(Signs& signs, const Signs& more) {
  signs.insert(signs.end(), more.begin(), more.end());
}

PatchSigns signs_of_all_patches(const Options& options, const wad::Archive& archive) {
  PatchSigns found;
  for (const wad::Lump& lump : archive.lumps()) {
    if (lump.name != Name("DEHACKED")) continue;
    add_patch_signs(text_of(lump), "the DEHACKED lump of " + wad_name_of(lump), found);
    if (is_from_pwad(lump, archive)) continue;
    // Freedoom's own patch has par times, which Chocolate Doom passes over with no harm.
    std::erase_if(found.signs,
                  [](const Sign& sign) { return sign.features == FeatureSet::limit_removing; });
  }
  for (const std::filesystem::path& patch : options.patches) {
    add_patch_signs(read_patch(patch), patch.filename(), found);
  }
  return found;
}

/// Empty if Chocolate Doom plays the demo.
Signs played_demo_signs(const DemoHeader& demo) {
  constexpr int kFirstOfChocolate = 106, kLongTicsVersion = 111;
  if (demo.has_extension) {
    return {Sign::of_engine(FeatureSet::boom, "the demo has dsda-doom's extended header")};
  }
  if (demo.version == DemoHeader::kDoom12 || demo.version == kLongTicsVersion ||
      (demo.version >= kFirstOfChocolate && demo.version <= DemoHeader::kDoom19)) {
    return {};
  }
  return {Sign::of_engine(FeatureSet::boom, "the demo was recorded with " + demo.recorded_with())};
}

/// Those of the DOS program that the IWAD came with.
int vanilla_complevel(const Options& options, const wad::Archive& archive) {
  constexpr int kDoom2 = 2, kUltimateDoom = 3, kFinalDoom = 4;
  if (!is_doom2(archive)) return archive.find(Name("E4M1")) != nullptr ? kUltimateDoom : kDoom2;
  const std::string iwad = boost::to_lower_copy(options.wads.at(0).stem().string());
  return iwad == "tnt" || iwad == "plutonia" ? kFinalDoom : kDoom2;
}

int complevel_of(FeatureSet rules, int vanilla) {
  if (rules < FeatureSet::boom) return vanilla;
  return rules == FeatureSet::boom ? 9 : (rules == FeatureSet::mbf ? 11 : 21);
}

/// The first of the signs of this kind that need the most, or null.
const Sign* strongest(const Signs& signs, Sign::Kind kind) {
  const Sign* best = nullptr;
  for (const Sign& sign : signs) {
    if (sign.kind == kind && (best == nullptr || sign.features > best->features)) best = &sign;
  }
  return best;
}

void refuse_other_formats(const Signs& signs, const Options& options) {
  if (const Sign* sign = strongest(signs, Sign::Kind::unplayable)) {
    fail("{}; {}", sign->text, kPlayableFormats);
  }
  const Sign* const sign = strongest(signs, Sign::Kind::foreign);
  if (sign == nullptr) return;
  if (options.engine.empty() && !options.has("-complevel")) {
    fail("{}; {}. To try it anyway, add --engine dsda-doom", sign->text, kPlayableFormats);
  }
  options.notify(sign->text + ", so parts of it will be missing");
}

}  // namespace

Needs find_needs(const Options& options, const wad::Resources& resources) {
  const wad::Archive& archive = resources.archive();
  std::optional<DemoHeader> demo;
  if (!options.demo.empty()) demo = read_demo_header(read_demo(options.demo, archive));
  const PatchSigns patches = signs_of_all_patches(options, archive);

  // Among signs that need the same, the first decides, so the surest come first.
  Signs signs = demo ? played_demo_signs(*demo) : Signs{};
  const bool demo_decides = !signs.empty();
  append(signs, map_format_signs(archive, first_map(options, archive)));
  append(signs, patches.signs);
  const Signs of_lumps = lump_signs(archive, !options.patches.empty());
  // A declaration outweighs a special that a map's author set by mistake.
  const Sign* const declared = strongest(of_lumps, Sign::Kind::declaration);
  if (declared == nullptr) append(signs, map_special_signs(archive));
  append(signs, of_lumps);
  refuse_other_formats(signs, options);

  const Sign* const of_rules = declared != nullptr ? declared : strongest(signs, Sign::Kind::rules);
  const int vanilla = vanilla_complevel(options, archive);
  Needs needs{.complevel =
                  of_rules != nullptr ? complevel_of(of_rules->features, vanilla) : vanilla};
  if (demo) needs.complevel = demo->complevel.value_or(vanilla);

  const auto consider = [&](const Sign& sign) {
    if (sign.features <= needs.features) return;
    // Each of the later feature sets means dsda-doom, so the first such sign has decided.
    if (needs.features < FeatureSet::boom) needs.sign = sign.text;
    needs.features = sign.features;
  };
  if (of_rules != nullptr && !demo_decides) consider(*of_rules);
  std::ranges::for_each(signs, consider);
  // The costly search for passed limits is made only where it can change the engine.
  if (needs.features == FeatureSet::vanilla && options.engine.empty()) {
    if (const auto sign = vanilla_limit_sign(resources, patches.thing_types)) consider(*sign);
  }
  return needs;
}

}  // namespace vecdoom::game
