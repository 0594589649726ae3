// A DeHackEd patch is a series of blocks. Each begins with a line such as "Thing 12" or
// "[STRINGS]", and goes on with lines of the form "field = value".

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <utility>

#include "sources/game/launcher/needs/signs.hpp"

namespace vecdoom::game {
namespace {

// clang-format off
constexpr std::array kMbfActions{
    "detonate", "mushroom", "die", "spawn", "turn", "face", "scratch", "playsound", "randomjump",
    "lineeffect", "fireoldbfg", "betaskullattack", "stop"};
constexpr std::array kMbf21Actions{
    "spawnobject", "monsterprojectile", "monsterbulletattack", "monstermeleeattack", "radiusdamage",
    "noisealert", "healchase", "seektracer", "findtracer", "cleartracer", "jumpifhealthbelow",
    "jumpiftargetinsight", "jumpiftargetcloser", "jumpiftracerinsight", "jumpiftracercloser",
    "jumpifflagsset", "addflags", "removeflags", "weaponprojectile", "weaponbulletattack",
    "weaponmeleeattack", "weaponsound", "weaponalert", "weaponjump", "consumeammo", "checkammo",
    "refireto", "gunflashto"};
constexpr std::array kMbf21Fields{
    "mbf21 bits", "infighting group", "projectile group", "splash group", "rip sound", "fast speed",
    "melee range", "ammo per shot", "args1", "args2", "args3", "args4", "args5", "args6", "args7",
    "args8"};
constexpr std::array kId24Fields{
    "id24 bits", "min respawn tics", "respawn dice", "pickup ammo type", "pickup ammo category",
    "pickup weapon type", "pickup item type", "pickup bonus count", "pickup sound",
    "pickup message", "slot priority", "switch priority", "initial owned", "initial raised",
    "allow switch with owned weapon", "no switch with owned weapon", "initial ammo"};
// clang-format on

/// The last number that vanilla Doom has in one of its tables, and the last that Boom has.
struct TableSize {
  std::string_view noun;
  long vanilla = 0;
  long boom = 0;
};

constexpr TableSize kThingTable{"thing", 137, 139};
constexpr TableSize kFrameTable{"frame", 966, 967};
constexpr TableSize kSpriteTable{"sprite", 137, 138};
constexpr TableSize kSoundTable{"sound", 108, 108};

class PatchScanner {
 public:
  PatchScanner(std::string_view text, const std::string& name, PatchSigns& found)
      : rest_(text), name_(name), found_(found), first_sign_(found.signs.size()) {}

  void scan() {
    const std::string_view first = rest_.substr(0, rest_.find_first_of("\r\n"));
    if (first != "Patch File for DeHackEd v3.0" && first != "Patch File for DeHackEd v2.3") {
      add(Sign::Kind::engine, FeatureSet::limit_removing, "lacks DeHackEd's first line");
    }
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    while (!rest_.empty()) {
      const std::string line = boost::to_lower_copy(boost::trim_copy(std::string(take_line())));
      const bool is_continuation = std::exchange(continues_, line.ends_with('\\'));
      if (is_continuation && block_ == "[strings]") continue;
      const size_t equals = line.find('=');
      if (line.starts_with('#')) {
        allows_long_text_ |= line.find("*allow-long-strings*") != std::string::npos;
        allows_strings_ |= line.find("*allow-extended-strings*") != std::string::npos;
      } else if (equals != std::string::npos) {
        read_field(boost::trim_copy(line.substr(0, equals)),
                   boost::trim_copy(line.substr(equals + 1)));
      } else if (!line.empty()) {
        begin_block(line);
      }
    }
  }

 private:
  std::string_view take_line() {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return line;
  }

  /// Keeps the patch's first sign of each kind and strength.
  void add(Sign::Kind kind, FeatureSet features, std::string_view what) {
    const auto is_same = [&](const Sign& s) { return s.kind == kind && s.features == features; };
    if (std::ranges::any_of(std::span(found_.signs).subspan(first_sign_), is_same)) return;
    found_.signs.push_back({kind, features, fmt::format("{} {}", name_, what)});
  }

  void check_number(const TableSize& table, const std::string& text) {
    const long number = std::strtol(text.c_str(), nullptr, 10);
    if (number <= table.vanilla) return;
    add(Sign::Kind::rules, number <= table.boom ? FeatureSet::boom : FeatureSet::mbf,
        fmt::format("uses {} {}, which vanilla Doom lacks", table.noun, number));
  }

  void begin_block(const std::string& line) {
    block_ = line.substr(0, line.find_first_of(" \t"));
    const std::string rest = line.substr(block_.size());
    const std::string has_block = fmt::format("has a {} section", boost::to_upper_copy(block_));
    if (block_ == "thing") check_number(kThingTable, rest);
    if (block_ == "frame") check_number(kFrameTable, rest);
    if (block_ == "text") skip_text(rest);
    if ((block_ == "[strings]" && !allows_strings_) || block_ == "[pars]") {
      add(Sign::Kind::engine, FeatureSet::limit_removing, has_block);
    } else if (block_ == "[codeptr]") {
      add(Sign::Kind::rules, FeatureSet::boom, has_block);
    } else if (block_ == "[helper]") {
      add(Sign::Kind::rules, FeatureSet::mbf, has_block);
    } else if (block_ == "[sprites]" || block_ == "[sounds]" || block_ == "[music]") {
      add(Sign::Kind::engine, FeatureSet::boom, has_block);
    } else if (block_ == "include") {
      add(Sign::Kind::engine, FeatureSet::boom, "includes another patch");
    }
  }

  /// "Text 4 6" is followed by an old text and a new one of those lengths, which may hold anything.
  void skip_text(const std::string& lengths) {
    char* end = nullptr;
    const auto length_at = [&](const char* digits) {
      return std::clamp(std::strtol(digits, &end, 10), 0L, long{INT32_MAX});
    };
    const long old_length = length_at(lengths.c_str());
    const long new_length = length_at(end);
    // In the DOS program, texts lie at multiples of four bytes and each ends with a NUL.
    if (new_length > (old_length | 3) && !allows_long_text_) {
      add(Sign::Kind::engine, FeatureSet::limit_removing, "replaces a text with a longer one");
    }
    for (long left = old_length + new_length; left > 0 && !rest_.empty(); rest_.remove_prefix(1)) {
      if (rest_.front() != '\r') --left;
    }
  }

  void read_field(const std::string& field, const std::string& value) {
    using enum Sign::Kind;
    if (block_ == "[codeptr]") return read_action(value);
    if (block_.starts_with('[') || block_ == "cheat") return;
    if ((field == "doom version" && value == "2024") ||
        std::ranges::count(kId24Fields, field) != 0) {
      add(unplayable, FeatureSet::vanilla, "is a patch for ID24");
    } else if (field == "doom version" && value == "2021") {
      add(rules, FeatureSet::mbf21, "says Doom version 2021");
    } else if (std::ranges::count(kMbf21Fields, field) != 0) {
      add(rules, FeatureSet::mbf21, fmt::format("sets MBF21's field \"{}\"", field));
    } else if (field == "dropped item" || field == "blood color" || field == "bits2") {
      add(engine, FeatureSet::boom, fmt::format("sets the field \"{}\"", field));
    } else if (field == "bits") {
      read_flags(value);
    } else if (field == "id #") {
      found_.thing_types.push_back(static_cast<int>(std::strtol(value.c_str(), nullptr, 10)));
    } else if (field == "sprite number") {
      check_number(kSpriteTable, value);
    } else if (field.ends_with(" frame")) {
      check_number(kFrameTable, value);
    } else if (field.ends_with(" sound")) {
      check_number(kSoundTable, value);
    }
  }

  void read_action(const std::string& value) {
    const std::string action = value.starts_with("a_") ? value.substr(2) : value;
    if (std::ranges::count(kMbf21Actions, action) != 0) {
      add(Sign::Kind::rules, FeatureSet::mbf21, "uses MBF21's action " + action);
    } else if (std::ranges::count(kMbfActions, action) != 0) {
      add(Sign::Kind::rules, FeatureSet::mbf, "uses MBF's action " + action);
    }
  }

  /// A thing's flags are a number, or from Boom on a list of names.
  void read_flags(const std::string& value) {
    constexpr uint32_t kTouchyBouncesFriend = 0x70000000, kTranslucent = 0x80000000;
    const auto bits = static_cast<uint32_t>(std::strtoll(value.c_str(), nullptr, 0));
    const auto names = [&](const char* flag) { return value.find(flag) != std::string::npos; };
    if ((bits & kTouchyBouncesFriend) != 0 || names("touchy") || names("bounces") ||
        names("friend")) {
      add(Sign::Kind::rules, FeatureSet::mbf, "gives a thing one of MBF's flags");
    } else if ((bits & kTranslucent) != 0) {
      add(Sign::Kind::rules, FeatureSet::boom, "makes a thing translucent");
    } else if (!value.empty() && std::isalpha(static_cast<uint8_t>(value.front())) != 0) {
      add(Sign::Kind::rules, FeatureSet::boom, "gives a thing's flags by name");
    }
  }

  std::string_view rest_;
  const std::string& name_;
  PatchSigns& found_;
  size_t first_sign_;
  std::string block_;       // the first word of its heading, in lower case
  bool continues_ = false;  // the last line ended with a backslash
  // Comments can switch on these two extensions of Chocolate Doom's.
  bool allows_long_text_ = false;
  bool allows_strings_ = false;
};

}  // namespace

void add_patch_signs(std::string_view text, const std::string& name, PatchSigns& found) {
  PatchScanner(text, name, found).scan();
}

}  // namespace vecdoom::game
