#include "frame/interpolate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vecdoom {
namespace {

bool within_stride(Fixed from, Fixed to) {
  return std::llabs(int64_t{to.raw} - from.raw) <= kLongestStride.raw;
}

/// Finds items by id. While they are asked for in their own order, that takes no search. The first
/// one out of order, as when a monster walks into another sector, builds a hash table.
template <typename Item>
class ItemFinder {
 public:
  explicit ItemFinder(const std::vector<Item>& items) : items_(items) {}

  const Item* find(uint32_t id) {
    if (next_ == items_.size() || items_[next_].id != id) {
      if (slots_.empty()) build_table();
      const Slot* slot = slot_for(id);
      if (slot == nullptr || slot->place == kFree) return nullptr;
      next_ = slot->place;
    }
    return &items_[next_++];
  }

 private:
  static constexpr uint32_t kFree = UINT32_MAX;

  struct Slot {
    uint32_t id = 0;
    uint32_t place = kFree;
  };

  void build_table() {
    slots_.resize(std::bit_ceil(2 * items_.size() + 2));
    for (uint32_t place = 0; place < items_.size(); ++place) {
      Slot* slot = slot_for(items_[place].id);
      if (slot != nullptr && slot->place == kFree) *slot = {items_[place].id, place};
    }
  }

  /// The slot that holds `id`, or else a free one for it. Null only for ids that were chosen to
  /// collide: those items then do not glide, and cannot make a frame take the square of their
  /// count.
  Slot* slot_for(uint32_t id) {
    constexpr size_t kMostProbes = 128;
    constexpr uint64_t kMixer = 0x9e3779b97f4a7c15;
    const uint64_t once = id * kMixer;
    const size_t first = (once ^ once >> 32) * kMixer >> 32;
    for (size_t probe = 0; probe < kMostProbes; ++probe) {
      Slot& slot = slots_[(first + probe) & (slots_.size() - 1)];
      if (slot.place == kFree || slot.id == id) return &slot;
    }
    return nullptr;
  }

  const std::vector<Item>& items_;
  size_t next_ = 0;
  std::vector<Slot> slots_;
};

/// Each call takes a value as it was and as it is, and moves the latter part of the way back.
class Glide {
 public:
  explicit Glide(double fraction) : back_(1 - fraction) {}

  void operator()(Fixed was, Fixed& is) const {
    if (was != is && within_stride(was, is)) is.raw -= part_of((is - was).raw);
  }

  void operator()(std::optional<Fixed> was, std::optional<Fixed>& is) const {
    if (was && is) (*this)(*was, *is);
  }

  /// The short way round.
  void operator()(Angle was, Angle& is) const {
    is.raw -= static_cast<uint32_t>(part_of(static_cast<int32_t>((is - was).raw)));
  }

  void operator()(const SectorChange& was, SectorChange& is) const {
    (*this)(was.floor, is.floor);
    (*this)(was.ceiling, is.ceiling);
    (*this)(was.floor_x_offset, is.floor_x_offset);
    (*this)(was.floor_y_offset, is.floor_y_offset);
    (*this)(was.ceiling_x_offset, is.ceiling_x_offset);
    (*this)(was.ceiling_y_offset, is.ceiling_y_offset);
  }

  void operator()(const SideChange& was, SideChange& is) const {
    (*this)(was.x_offset, is.x_offset);
    (*this)(was.y_offset, is.y_offset);
  }

  void operator()(const WeaponSprite& was, WeaponSprite& is) const {
    (*this)(was.x, is.x);
    (*this)(was.y, is.y);
  }

  /// Unlike a body, the map's centre never teleports: it pans faster the more it shows.
  void operator()(const Automap& was, Automap& is) const {
    if (was.span && is.span) is.span = std::lerp(*is.span, *was.span, static_cast<float>(back_));
    if (!was.centre || !is.centre) return;
    is.centre->x -= Fixed{part_of((is.centre->x - was.centre->x).raw)};
    is.centre->y -= Fixed{part_of((is.centre->y - was.centre->y).raw)};
  }

  /// A thing's angle only picks one of eight pictures, so it is left alone.
  void operator()(const Thing& was, Thing& is) const {
    if (is.id != 0) place(was, is);
  }

  /// Of a thing or the camera. False if it teleported.
  template <typename Body>
  bool place(const Body& was, Body& is) const {
    if (!within_stride(was.position.x, is.position.x)) return false;
    if (!within_stride(was.position.y, is.position.y)) return false;
    (*this)(was.position.x, is.position.x);
    (*this)(was.position.y, is.position.y);
    (*this)(was.z, is.z);
    return true;
  }

  template <typename Item>
  void by_id(const std::vector<Item>& were, std::vector<Item>& are) const {
    ItemFinder<Item> finder(were);
    for (Item& is : are) {
      if (const Item* was = finder.find(is.id)) (*this)(*was, is);
    }
  }

 private:
  int32_t part_of(int32_t step) const { return static_cast<int32_t>(std::llround(step * back_)); }

  double back_;
};

}  // namespace

Scene interpolate(const Scene& from, const Scene& to, double fraction) {
  Scene between = to;
  if (from.map != to.map || to.tic < from.tic) return between;

  fraction = std::clamp(fraction, 0.0, 1.0);
  const Glide glide(fraction);
  if (!glide.place(from, between)) return between;
  glide(from.angle, between.angle);
  between.pitch = std::lerp(from.pitch, to.pitch, static_cast<float>(fraction));

  if (from.automap && between.automap) glide(*from.automap, *between.automap);
  glide.by_id(from.sectors, between.sectors);
  glide.by_id(from.sides, between.sides);
  if (from.things && between.things) glide.by_id(*from.things, *between.things);

  // A flash that has just appeared follows the weapon that it belongs to.
  if (!from.weapon.empty()) {
    for (size_t i = 0; i < between.weapon.size(); ++i) {
      glide(from.weapon[std::min(i, from.weapon.size() - 1)], between.weapon[i]);
    }
  }
  return between;
}

}  // namespace vecdoom
