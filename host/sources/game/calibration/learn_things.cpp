// Follows the sectors to their things, and the players' bodies to the array of players.

#include "sources/game/calibration/evidence.hpp"
#include "sources/game/memory/catalog.hpp"

namespace vecdoom::game {
namespace {

/// No engine keeps a field that we need further into a thing than this.
constexpr size_t kThingReach = 320;

/// A thing begins with its position, or nearly so. Other structs may have one as their neighbour.
bool has_x(const Memory& memory, Address thing, int x) {
  constexpr size_t kPositionReach = 64;
  const Record start = memory.probe(thing, kPositionReach);
  return !offsets_of({{start, fixed(x)}}).empty();
}

class ThingLearner {
 public:
  ThingLearner(const Memory& memory, Layout& layout)
      : memory_(memory),
        layout_(layout),
        boxes_(read_structs(memory, layout.level.sectors, layout.sector.size, probe::kBoxes)) {}

  void learn_lists() {
    using namespace probe;
    layout_.sector.first_thing =
        only("a sector's things", offsets_where<Address>(layout_.sector.size, [&](Offset at) {
               return std::ranges::all_of(kOrnaments, [&](const Ornament& alone) {
                 return has_x(memory_, boxes_[alone.box].at<Address>(at), x_of(alone.box));
               });
             }));
    // The later of the two pillars is the first of their list.
    const Record lamp = read(first_in(kLampBox));
    const Record pillar = read(first_in(kSinkingBox));
    layout_.thing.next_in_sector =
        only("the next thing in a sector", offsets_where<Address>(kThingReach, [&](Offset at) {
               const auto other = pillar.at<Address>(at);
               return has_x(memory_, other, x_of(kSinkingBox) - kPillarDistance) &&
                      memory_.at<Address>(other + at) == 0 && lamp.at<Address>(at) == 0;
             }));
  }

  /// A body points at a player who points back at it. The victims are alone in their boxes.
  void learn_players() {
    using namespace probe;
    const Address first = first_in(kBoxOfPlayer[kVictims[0]]);
    const Address second = first_in(kBoxOfPlayer[kVictims[1]]);
    const auto leads_back = [&](Address body, Offset at) {
      const auto player = memory_.at<Address>(body + at);
      return memory_.image().variables.contains(player) && memory_.at<Address>(player) == body;
    };
    const Offset link =
        only("a thing's player", offsets_where<Address>(kThingReach, [&](Offset at) {
               return leads_back(first, at) && leads_back(second, at);
             }));
    const auto first_player = memory_.at<Address>(first + link);
    PlayerLayout& player = layout_.player;
    layout_.thing.player = link;
    player.size = (memory_.at<Address>(second + link) - first_player) / (kVictims[1] - kVictims[0]);
    player.players = {first_player - kVictims[0] * Address{player.size} - memory_.image().base};
  }

  void learn_place() {
    using namespace probe;
    // The collector has just set off to the north-east, and has come between one and two units.
    const Record collector = read(body_of(kCollector));
    const auto coordinate = [&](std::string_view what, int (*of_box)(int)) {
      const auto at_rest =
          ornament_offsets([&](const Ornament& it) { return fixed(of_box(it.box)); });
      return only(what, keep_if(at_rest, [&](Offset at) {
                    return collector.at<Fixed>(at).floor() == of_box(kCollectorBox) + 1;
                  }));
    };
    ThingLayout& thing = layout_.thing;
    thing.x = coordinate("a thing's x", x_of);
    thing.y = coordinate("a thing's y", y_of);
    thing.z = only("a thing's z", ornament_offsets([](const Ornament& it) {
                     if (it.box == kHangingBox) return fixed(ceiling_of(it.box) - kHangingHeight);
                     const int risen = it.box == kRisingBox ? kLastTic - kUseTic + 1 : 0;
                     return fixed(floor_of(it.box) + risen);
                   }));
    const Record viewer = read(body_of(kViewer));
    const auto facing = ornament_offsets([](const Ornament& it) { return int64_t{it.box} << 29; });
    thing.angle = only("a thing's angle", keep_if(facing, [&](Offset at) {
                         return viewer.at<uint32_t>(at) == uint32_t{kLastTurn} << 24;
                       }));
  }

  void learn_look() {
    using namespace probe;
    const auto where_all = [&](auto&& fits) {
      return offsets_where<int32_t>(kThingReach, [&](Offset at) {
        return std::ranges::all_of(kOrnaments, [&](const Ornament& it) {
          return fits(it, memory_.at(first_in(it.box) + at));
        });
      });
    };
    ThingLayout& thing = layout_.thing;
    thing.sprite =
        only("a thing's sprite", where_all([&](const Ornament& it, int32_t number) {
               return read_sprite_name(memory_, layout_.art, number, 0) == Name(it.sprite);
             }));
    thing.frame =
        only("a thing's frame", ornament_offsets([](const Ornament& it) { return it.frame; }));
    thing.flags = only("a thing's flags", where_all([](const Ornament& it, int32_t flags) {
                         return (flags & 0xffff) == it.flags;
                       }));
  }

 private:
  Address first_in(int box) const { return boxes_[box].at<Address>(layout_.sector.first_thing); }
  Record read(Address thing) const { return memory_.probe(thing, kThingReach); }

  Address body_of(int number) const {
    const PlayerLayout& player = layout_.player;
    return memory_.at<Address>(Variable{player.players.address + number * player.size});
  }

  template <typename Value>
  std::vector<Offset> ornament_offsets(Value&& value_of) const {
    return offsets_where<int32_t>(kThingReach, [&](Offset at) {
      return std::ranges::all_of(probe::kOrnaments, [&](const probe::Ornament& it) {
        return memory_.at(first_in(it.box) + at) == static_cast<int32_t>(value_of(it));
      });
    });
  }

  const Memory& memory_;
  Layout& layout_;
  std::vector<Record> boxes_;
};

}  // namespace

void learn_things(const Evidence& evidence, Layout& layout) {
  ThingLearner learner(evidence.played.memory(), layout);
  learner.learn_lists();
  learner.learn_players();
  learner.learn_place();
  learner.learn_look();
}

}  // namespace vecdoom::game
