#include "outputs/fpga/link/bank.hpp"

#include <fmt/format.h>

namespace vecdoom::fpga {
namespace {

constexpr int bit_field(uint32_t word, int lowest_bit, int width) {
  return static_cast<int>(word >> lowest_bit & ((1U << width) - 1));
}

/// The vector that a start word and a shape word describe, in the bin of scanline `top`.
Vector stored_vector(uint32_t start, uint32_t shape, int top) {
  const bool upward = bit_field(shape, 31, 1);
  const bool leftward = bit_field(shape, 30, 1);
  const int rise = bit_field(shape, 20, 10);
  const int run = bit_field(shape, 10, 10) * std::max(rise, 1) + bit_field(shape, 0, 10);
  const int x = bit_field(start, 8, 10);
  Vector vector{.x0 = static_cast<int16_t>(x),
                .y0 = static_cast<int16_t>(top),
                .x1 = static_cast<int16_t>(leftward ? x - run : x + run),
                .y1 = static_cast<int16_t>(top + rise),
                .color = static_cast<uint8_t>(start)};
  if (upward) {
    std::swap(vector.x0, vector.x1);
    std::swap(vector.y0, vector.y1);
  }
  return vector;
}

class BinWalker {
 public:
  BinWalker(std::span<const uint32_t> records, std::vector<std::string>& damage)
      : records_(records), damage_(damage), found_(records.size() / 2) {}

  void walk(int y, uint32_t bin) {
    bool more = bit_field(bin, 26, 1);
    size_t index = bit_field(bin, 13, 13);
    for (size_t lowest = 0; more;) {
      if (const char* problem = objection(index, lowest)) {
        damage_.push_back(
            fmt::format("the bin of scanline {} leads to vector {}, {}", y, index, problem));
        return;
      }
      const uint32_t start = records_[2 * index];
      found_[index] = stored_vector(start, records_[2 * index + 1], y);
      lowest = index + 1;
      more = bit_field(start, 31, 1);
      index = bit_field(start, 18, 13);
    }
  }

  void collect(std::vector<Vector>& vectors) {
    for (size_t i = 0; i < found_.size(); ++i) {
      if (found_[i]) {
        vectors.push_back(*found_[i]);
      } else {
        damage_.push_back(fmt::format("vector {} is in no bin", i));
      }
    }
  }

 private:
  const char* objection(size_t index, size_t lowest) const {
    if (index >= found_.size()) return "which is past the end of the list";
    if (index < lowest) return "which is out of priority order";
    if (found_[index]) return "which another bin has too";
    return nullptr;
  }

  std::span<const uint32_t> records_;
  std::vector<std::string>& damage_;
  std::vector<std::optional<Vector>> found_;
};

}  // namespace

ReadBack decode_bank(const Report& report) {
  const int height = report.limits.size.height;
  ReadBack result{.status = report.status};
  BinWalker walker(std::span(report.bank).subspan(height), result.damage);
  for (int y = 0; y < height; ++y) walker.walk(y, report.bank[height - 1 - y]);
  walker.collect(result.vectors);
  return result;
}

}  // namespace vecdoom::fpga
