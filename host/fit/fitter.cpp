#include "fit/fitter.hpp"
#include "base/vectorized.hpp"

#include <bit>

namespace vecdoom::fit {
namespace {

/// nearest_hue(), by the top four bits of each channel.
class HueTable {
 public:
  HueTable() {
    const auto level = [](size_t bits) { return static_cast<uint8_t>((bits & 15) * 17); };
    for (size_t i = 0; i < hues_.size(); ++i) {
      hues_[i] = nearest_hue({level(i >> 8), level(i >> 4), level(i)});
    }
  }

  Hue operator[](Rgb color) const {
    return hues_[(color.red >> 4) << 8 | (color.green & 0xF0) | color.blue >> 4];
  }

 private:
  std::array<Hue, 4096> hues_{};
};

uint64_t ends_of(const Vector& vector) {
  return std::bit_cast<uint64_t>(std::array{vector.x0, vector.y0, vector.x1, vector.y1});
}

}  // namespace

Fitter::Fitter(Profile profile, std::unique_ptr<Budget> budget)
    : profile_(std::move(profile)), budget_(std::move(budget)) {}

const VectorList& Fitter::fit(const Drawing& drawing) {
  if (drawing.viewport == profile_.viewport) return fit_same_viewport(drawing);
  return fit_same_viewport(rescaled(drawing, profile_.viewport));
}

const VectorList& Fitter::fit(const VectorList& list) {
  list_ = list;
  const bool suits = Viewport{list.size, list.pixels} == profile_.viewport &&
                     list.subpixel_bits == profile_.subpixel_bits && list.colors == profile_.colors;
  if (suits && fits()) return list_;
  fit(to_drawing(list));
  for (size_t kind = 0; kind < list.left_out.size(); ++kind) {
    list_.left_out[kind] += list.left_out[kind];
  }
  return list_;
}

const VectorList& Fitter::fit_same_viewport(const Drawing& drawing) {
  list_.size = profile_.viewport.size;
  list_.pixels = profile_.viewport.pixels;
  list_.subpixel_bits = profile_.subpixel_bits;
  list_.colors = profile_.colors;
  list_.tic = drawing.tic;
  list_.tint = drawing.tint;
  quantize(drawing);
  select(drawing, 0);
  if (fits()) return list_;

  // Bisecting to nearly the exact count keeps the level of detail from jumping between frames.
  ranks_.clear();
  for (const DrawnLine& line : drawing.lines) ranks_.push_back(line.style.rank);
  size_t fitting = 0;
  for (size_t too_many = ranks_.size(); too_many - fitting > 1 + fitting / 512;) {
    const size_t middle = (fitting + too_many) / 2;
    select(drawing, cutoff_for(middle));
    (fits() ? fitting : too_many) = middle;
  }
  select(drawing, cutoff_for(fitting));
  return list_;
}

bool Fitter::fits() {
  return list_.vectors.size() <= profile_.max_vectors.value_or(SIZE_MAX) &&
         (!budget_ || budget_->fits(list_));
}

/// The rank of the best line that is not among the first `count`.
float Fitter::cutoff_for(size_t count) {
  if (count >= ranks_.size()) return 0;
  const auto first_out = ranks_.begin() + static_cast<ptrdiff_t>(count);
  std::nth_element(ranks_.begin(), first_out, ranks_.end(), std::greater());
  return *first_out;
}

VECDOOM_VECTORIZED void Fitter::quantize(const Drawing& drawing) {
  static const HueTable kHues;
  using Floats = float __attribute__((vector_size(16)));
  using Shorts = int16_t __attribute__((vector_size(8)));
  using Ints = int __attribute__((vector_size(16)));
  const float right = list_.size.width - 1.0F;
  const float bottom = list_.size.height - 1.0F;
  const Floats most{right, bottom, right, bottom};
  const float steps = 1 / list_.step();

  const size_t count = drawing.lines.size();
  quantized_.resize(count);
  size_t structure = 0;
  for (size_t i = 0; i < count; ++i) {
    const auto& [from, to, style] = drawing.lines[i];
    Floats ends{from.x, from.y, to.x, to.y};
    ends = ends > 0 ? ends : 0;
    ends = ends < most ? ends : most;
    const auto whole =
        __builtin_convertvector(__builtin_convertvector(ends * steps + 0.5F, Ints), Shorts);
    quantized_[i] = {
        whole[0],   whole[1],   whole[2], whole[3], static_cast<uint8_t>(kHues[style.color]),
        style.kind, style.owner};
    structure += style.kind == VectorKind::structure;
  }

  // Far steps are often thinner than the output can tell, which puts both edges on the same line.
  constexpr uint32_t kFree = UINT32_MAX;
  repeated_.assign(count, 0);
  seen_.assign(std::bit_ceil(2 * structure + 1), kFree);
  for (uint32_t i = 0; structure > 0; ++i) {
    if (quantized_[i].kind != VectorKind::structure) continue;
    --structure;
    const uint64_t ends = ends_of(quantized_[i]);
    for (size_t slot = ends * 0x9e3779b97f4a7c15 >> 40;; ++slot) {
      uint32_t& entry = seen_[slot & (seen_.size() - 1)];
      if (entry == kFree) entry = i;
      if (ends_of(quantized_[entry]) != ends) continue;
      const LineStyle& first = drawing.lines[entry].style;
      repeated_[i] = entry != i && first.least_cutoff == drawing.lines[i].style.least_cutoff;
      break;
    }
  }
}

VECDOOM_VECTORIZED void Fitter::select(const Drawing& drawing, float cutoff) {
  // Raising the cutoff is the same as asking more pixels of every detail: the fade moves with it.
  constexpr float kFadedBrightness = 0.2F;
  const float fade_start = std::clamp(cutoff, rank::kFaintest, rank::kBestDecoration);
  const float fade_slope = 1 / (fade_start * (rank::kFull / rank::kFaintest - 1));
  list_.vectors.clear();
  list_.left_out = {};
  for (size_t i = 0; i < quantized_.size(); ++i) {
    const LineStyle& style = drawing.lines[i].style;
    if (repeated_[i] != 0 || style.least_cutoff > cutoff) continue;
    if (style.rank <= cutoff) {
      list_.left_out[static_cast<size_t>(style.kind)] += style.least_cutoff == 0;
      continue;
    }
    const float grown = style.rank >= rank::kOutline
                            ? 1
                            : std::clamp((style.rank - fade_start) * fade_slope, 0.0F, 1.0F);
    const float brightness = style.brightness * (kFadedBrightness + (1 - kFadedBrightness) * grown);
    Vector& vector = list_.vectors.emplace_back(quantized_[i]);
    vector.color = style.color == Rgb{} ? 0 : shade(static_cast<Hue>(vector.color), brightness);
    if (list_.colors == Colors::palette) continue;
    // True colour has no dimmest level, so there a line can fade in from nothing.
    const float level = kDimmestLevel + (1 - kDimmestLevel) * std::min(brightness, 1.0F);
    vector.rgb = lit(style.color, drawing.tint, level * std::min(4 * grown, 1.0F));
  }
  if (budget_) budget_->arrange(list_);
}

}  // namespace vecdoom::fit
