#include "sim/dvi_receiver.hpp"

#include <bit>

namespace vecdoom::sim {
namespace {

/// The encoding algorithm of DVI 1.0.
unsigned tmds_symbol(unsigned data, int disparity) {
  const int ones = std::popcount(data);
  const bool uses_xor = ones < 4 || (ones == 4 && (data & 1) != 0);
  unsigned code = data & 1;
  for (int i = 1; i < 8; ++i)
    code |= ((code >> (i - 1) ^ data >> i ^ unsigned{!uses_xor}) & 1) << i;

  const int surplus = 2 * std::popcount(code) - 8;
  const bool inverts =
      disparity == 0 || surplus == 0 ? !uses_xor : (disparity > 0) == (surplus > 0);
  return unsigned{inverts} << 9 | unsigned{uses_xor} << 8 | (inverts ? code ^ 0xFF : code);
}

}  // namespace

DviReceiver::Meanings DviReceiver::tabulate() {
  constexpr std::array kControlSymbols{0b1101010100, 0b0010101011, 0b0101010100, 0b1010101011};
  Meanings meanings{};
  for (int before = 0; before < std::ssize(meanings); ++before) {
    for (uint8_t bits = 0; const int symbol : kControlSymbols) {
      meanings[before][symbol] = {kControl, bits++};
    }
    for (unsigned data = 0; data < 256; ++data) {
      const unsigned symbol = tmds_symbol(data, 2 * (before - kBalanced));
      meanings[before][symbol] = {kData, static_cast<uint8_t>(data),
                                  static_cast<uint8_t>(before + std::popcount(symbol) - 5)};
    }
  }
  return meanings;
}

}  // namespace vecdoom::sim
