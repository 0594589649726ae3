#include "outputs/fpga/icebreaker/load.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "outputs/fpga/icebreaker/pixel_rule.hpp"
#include "outputs/fpga/link/encoder.hpp"
#include "outputs/fpga/link/vector_code.hpp"

namespace vecdoom::fpga {

LoadPredictor::LoadPredictor(const DeviceLimits& limits)
    : limits_(limits), events_(limits.size.height), scanlines_(limits.size.height) {}

Load LoadPredictor::predict(std::span<const Vector> vectors) {
  Load load{.vectors = static_cast<int>(vectors.size())};
  std::ranges::fill(events_, Events{});
  VectorCoder coder;
  size_t bits = 0;
  for (const Vector& vector : vectors) {
    bits += coder.code(vector).length;
    if (!on_screen(vector, limits_.size)) {
      ++load.off_screen;
      continue;
    }
    const int top = std::min<int>(vector.y0, vector.y1);
    ++events_[top].starts;
    ++events_[vector.y0 + vector.y1 - top].ends;
    const bool shallow = std::abs(vector.x1 - vector.x0) > std::abs(vector.y1 - vector.y0);
    const bool changes_word = (vector.x0 ^ vector.x1) >= kWordPixels;
    if (shallow & changes_word) count_further_words(vector);
  }
  load.link_bytes = packet_bytes(bits);
  load.link_full = load.link_bytes > limits_.link_bytes;
  load.list_full = load.vectors > limits_.max_vectors;
  sum_scanlines(load);
  return load;
}

// A span takes a further clock wherever the pixels on both sides of a word's edge are its own.
void LoadPredictor::count_further_words(const Vector& vector) {
  const Line line(vector);
  const auto [left, right] = std::minmax(vector.x0, vector.x1);
  for (int x = left | (kWordPixels - 1); x < right; x += kWordPixels) {
    const Line::Crossing crossing = line.crossing_after(x);
    events_[crossing.row].further_words += crossing.level;
  }
}

void LoadPredictor::sum_scanlines(Load& load) {
  int active = 0;
  int allowance = limits_.burst_clocks;
  for (size_t y = 0; y < events_.size(); ++y) {
    const Events& events = events_[y];
    active += events.starts;
    const int clocks = active + events.starts + events.further_words;
    scanlines_[y] = {active, clocks, allowance};
    load.peak_active = std::max(load.peak_active, active);
    load.peak_clocks = std::max(load.peak_clocks, clocks);
    load.late |= clocks > allowance;
    allowance = limits_.next_allowance(std::max(allowance - clocks, 0));
    active -= events.ends;
  }
  load.table_full = load.peak_active > limits_.max_active;
}

size_t LoadPredictor::fit(VectorList& list) {
  require_size(list, limits_);
  std::vector<Vector>& vectors = list.vectors;
  if (predict(vectors).fits()) return 0;

  const size_t original_count = vectors.size();
  const auto leave_out = [&](const Vector& vector) {
    ++list.left_out[static_cast<size_t>(vector.kind)];
  };
  const auto visible = [&](const Vector& vector) { return on_screen(vector, limits_.size); };
  std::for_each(std::stable_partition(vectors.begin(), vectors.end(), visible), vectors.end(),
                leave_out);
  std::erase_if(vectors, std::not_fn(visible));

  // Every cost grows with the list, so the prefixes that fit are those up to some length.
  const auto first_dropped = std::ranges::partition_point(vectors, [&](const Vector& last) {
    return predict({std::as_const(vectors).data(), &last + 1}).fits();
  });
  std::for_each(first_dropped, vectors.end(), leave_out);
  vectors.erase(first_dropped, vectors.end());
  return original_count - vectors.size();
}

void require_size(const VectorList& list, const DeviceLimits& limits) {
  if (list.size == limits.size) return;
  fail("the vector list is for a {}x{} screen, but the device shows {}x{}", list.size.width,
       list.size.height, limits.size.width, limits.size.height);
}

}  // namespace vecdoom::fpga
