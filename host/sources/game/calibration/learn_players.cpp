// Learns the fields of a player, by comparing the four players of the probe at several tics.

#include "sources/game/calibration/evidence.hpp"
#include "sources/game/memory/catalog.hpp"

namespace vecdoom::game {
namespace {

/// Copies of the players at one tic.
struct Players {
  Players(const Snapshot& snapshot, const PlayerLayout& layout) {
    const auto copy = [&](int number) {
      return snapshot.copy({layout.players.address + number * layout.size}, layout.size);
    };
    collector = copy(probe::kCollector);
    viewer = copy(probe::kViewer);
    victims = {copy(probe::kVictims[0]), copy(probe::kVictims[1])};
  }

  Record collector;
  Record viewer;
  std::array<Record, 2> victims;
};

class PlayerLearner {
 public:
  PlayerLearner(const Evidence& evidence, Layout& layout)
      : evidence_(evidence),
        memory_(evidence.played.memory()),
        layout_(layout),
        fields_(layout.player),
        early_(*evidence.early, fields_),
        aiming_(*evidence.aiming, fields_),
        last_(*evidence.last, fields_) {}

  void learn_status() {
    using namespace probe;
    constexpr int kFloorDamage = 20, kFlashPerPickup = 6;
    constexpr int kSincePickup = Evidence::kEarlyTic - kPickupTic;
    const Record& victim = early_.victims[0];
    fields_.health = field("health", {{early_.collector, kInitialHealth + kCollectedHealth},
                                      {early_.viewer, kInitialHealth + kViewerBonuses},
                                      {victim, 0}});
    fields_.armor = field("armor", {{early_.collector, kCollectedArmor}, {early_.viewer, 0}});
    fields_.damage = field(
        "damage",
        {{victim, kFloorDamage - Evidence::kEarlyTic}, {last_.victims[0], 0}, {early_.viewer, 0}});
    fields_.pickup =
        field("pickup flash", {{early_.viewer, kViewerBonuses * kFlashPerPickup - kSincePickup},
                               {last_.viewer, 0},
                               {victim, 0}});

    constexpr int kInvulnerableTics = 30 * 35, kSuitTics = 60 * 35;
    fields_.powers = run("powers", early_.collector,
                         {kInvulnerableTics - kSincePickup, 0, 0, kSuitTics - kSincePickup});
    fields_.keys = run_that_differs("keys", {1, 0, 0, 0, 0, 1}, {0, 0, 0, 0, 0, 0});
    fields_.owned = run_that_differs("weapons", {1, 1, 0, 0, 0, 1, 0, 0, 0},  //
                                     {1, 1, 0, 0, 0, 0, 0, 0, 0});
    fields_.ammo = run("ammunition", early_.collector, {kInitialBullets + 20, 0, 40, 1});

    // A death that nobody has caused counts as a frag of oneself.
    const auto suicides = offsets_of_run(last_.victims[0], {0, 1, 0, 0});
    fields_.frags = only("a player's frags", keep_if(suicides, [&](Offset at) {
                           return has_run(last_.victims[1], at, {0, 0, 0, 1});
                         }));
  }

  void learn_counts() {
    fields_.kills =
        field("kills",
              {{early_.viewer, 0}, {aiming_.viewer, 1}, {last_.viewer, 1}, {last_.collector, 0}});
    fields_.items = field("items", {{early_.viewer, probe::kViewerBonuses},
                                    {last_.viewer, probe::kViewerBonuses},
                                    {last_.victims[0], 0}});
    fields_.secrets = field(
        "secrets",
        {{early_.viewer, 1}, {last_.viewer, 1}, {early_.collector, 0}, {last_.victims[0], 0}});
  }

  void learn_view() {
    using namespace probe;
    constexpr int kEyeHeight = 41, kInvulnerable = 32;
    // The collector has just begun to walk, and so to bob.
    const int32_t resting = fixed(floor_of(kCollectorBox) + kEyeHeight);
    const auto eyes = offsets_of(
        {{aiming_.collector, resting}, {last_.viewer, fixed(floor_of(kViewerBox) + kEyeHeight)}});
    fields_.view_z =
        only("a player's eye",
             keep_if(eyes, [&](Offset at) { return last_.collector.at(at) != resting; }));
    fields_.colormap = field("colormap", {{last_.collector, kInvulnerable}, {last_.viewer, 0}});
    fields_.extralight =
        field("gun's light", {{last_.viewer, 1}, {aiming_.viewer, 0}, {last_.collector, 0}});
  }

  void learn_weapon() {
    constexpr int kPistol = 1, kPlasmaGun = 5;
    fields_.weapon = field(
        "weapon",
        {{early_.collector, kPistol}, {last_.collector, kPlasmaGun}, {last_.viewer, kPistol}});
    learn_states();

    // The pistol rises by six units a tic. It has an x only once it is up.
    const auto [weapon, flash] = fields_.weapon_states;
    const Record rising = early_.viewer.part(weapon, flash - weapon);
    const Record up = aiming_.viewer.part(weapon, flash - weapon);
    fields_.weapon_x = original_of("a weapon's x", offsets_of({{rising, 0}, {up, fixed(1)}}));
    fields_.weapon_y =
        original_of("a weapon's y",
                    offsets_of({{rising, fixed(122 - 6 * Evidence::kEarlyTic)}, {up, fixed(32)}}));
  }

  /// Its first row is the fist's, which fires nothing. The engines differ in their number for that.
  void learn_weapon_table() {
    constexpr size_t kLargestWeapon = 128;
    const auto is_nothing = [](uint32_t type) { return type >= doom::kNoAmmo && type <= 8; };
    std::vector<std::pair<Variable, uint32_t>> tables;
    for (const Variable start : evidence_.last->where<uint32_t>(is_nothing)) {
      std::vector<int32_t> types(doom::kAmmoTypes.begin(), doom::kAmmoTypes.end());
      std::ranges::replace_if(types, is_nothing, evidence_.last->at(start));
      const Record rows = evidence_.last->copy(start, kLargestWeapon * types.size());
      for (const Stride stride : strides_of(rows, types)) {
        if (stride.field == 0) tables.emplace_back(start, stride.size);
      }
    }
    std::tie(fields_.first_ammo_type, fields_.weapon_size) = only("the table of weapons", tables);
  }

  /// The engine shows the viewer's message, if any, but leaves the collector's where it is.
  void learn_message() {
    const auto is_message = [&](Address text) {
      return memory_.text(text).starts_with("Picked up");
    };
    const auto in_player = offsets_where<Address>(
        fields_.size, [&](Offset at) { return is_message(last_.collector.at<Address>(at)); });
    if (!in_player.empty()) {
      fields_.message = only("a player's message", in_player);
      return;
    }
    std::vector<Variable> records;
    for (const Pointer& pointer : evidence_.pointers) {
      if (is_message(pointer.target.at<Address>(0))) records.push_back(pointer.variable);
    }
    fields_.message_record = only("the message", records);
  }

 private:
  /// The viewer shows the pistol's second frame and its flash, and the collector the plasma gun.
  void learn_states() {
    constexpr size_t kStateReach = 24;
    const auto state_of = [&](const Record& player, Offset slot) {
      return memory_.probe(player.at<Address>(slot), kStateReach);
    };
    const auto sprite_offsets = [&](const Record& player, Offset slot, std::string_view sprite) {
      const Record state = state_of(player, slot);
      return offsets_where<int32_t>(state.bytes().size(), [&](Offset at) {
        return read_sprite_name(memory_, layout_.art, state.at(at), 0) == Name(sprite);
      });
    };
    const Offset weapon =
        only("a player's weapon's state", offsets_where<Address>(fields_.size, [&](Offset slot) {
               return !sprite_offsets(last_.collector, slot, "PLSG").empty() &&
                      !sprite_offsets(last_.viewer, slot, "PISG").empty();
             }));
    const Offset flash =
        only("a player's flash's state", offsets_where<Address>(fields_.size, [&](Offset slot) {
               return aiming_.viewer.at<Address>(slot) == 0 &&
                      !sprite_offsets(last_.viewer, slot, "PISF").empty();
             }));
    fields_.weapon_states = {weapon, flash};
    layout_.state.sprite =
        only("a state's sprite", sprite_offsets(last_.collector, weapon, "PLSG"));
    const Record firing = state_of(last_.viewer, weapon);
    const Record flashing = state_of(last_.viewer, flash);
    layout_.state.frame =
        only("a state's frame", offsets_of({{firing, 1}, {flashing, doom::kBrightFrame}}));
  }

  static Offset field(std::string_view what, const std::vector<Sample>& samples) {
    return only(fmt::format("a player's {}", what), offsets_of(samples));
  }

  static Offset run(std::string_view what, const Record& player,
                    const std::vector<int32_t>& values) {
    return only(fmt::format("a player's {}", what), offsets_of_run(player, values));
  }

  static bool has_run(const Record& player, Offset at, const std::vector<int32_t>& values) {
    return std::ranges::count(offsets_of_run(player, values), at) != 0;
  }

  Offset run_that_differs(std::string_view what, const std::vector<int32_t>& of_collector,
                          const std::vector<int32_t>& of_viewer) const {
    return only(fmt::format("a player's {}", what),
                keep_if(offsets_of_run(last_.collector, of_collector),
                        [&](Offset at) { return has_run(last_.viewer, at, of_viewer); }));
  }

  const Evidence& evidence_;
  const Memory& memory_;
  Layout& layout_;
  PlayerLayout& fields_;
  Players early_, aiming_, last_;
};

}  // namespace

void learn_players(const Evidence& evidence, Layout& layout) {
  PlayerLearner learner(evidence, layout);
  learner.learn_status();
  learner.learn_counts();
  learner.learn_view();
  learner.learn_weapon();
  learner.learn_weapon_table();
  learner.learn_message();
}

}  // namespace vecdoom::game
