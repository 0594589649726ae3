#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace vecdoom::test {

enum class Damage : uint8_t { lost, flipped, doubled, inserted, cut_short };
inline constexpr int kDamageKinds = 5;

/// One fault of the given kind, at a random place among some bytes.
inline void damage(std::vector<uint8_t>& bytes, Damage kind, std::mt19937& random) {
  // The two ends hold the framing, so they get more than their share.
  const size_t near_end = random() % std::min<size_t>(bytes.size(), 16);
  const size_t places[] = {near_end, bytes.size() - 1 - near_end, random() % bytes.size(),
                           random() % bytes.size()};
  const auto place = bytes.begin() + places[random() % 4];
  switch (kind) {
    case Damage::lost:
      bytes.erase(place);
      break;
    case Damage::flipped:
      *place ^= 1 << random() % 8;
      break;
    case Damage::doubled:
      bytes.insert(place, uint8_t{*place});
      break;
    case Damage::inserted:
      bytes.insert(place, static_cast<uint8_t>(random()));
      break;
    case Damage::cut_short:
      bytes.erase(place, bytes.end());
      break;
  }
}

}  // namespace vecdoom::test
