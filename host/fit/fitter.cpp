#include "fit/fitter.hpp"

#include <bit>
#include <cstring>

#include "base/vectorized.hpp"

namespace vecdoom::fit {
namespace {

/// Red is in the lowest byte. With the kind beside it, a colour takes one load.
uint32_t color_bits(const LineStyle& style) {
  static_assert(std::endian::native == std::endian::little && offsetof(LineStyle, color) == 1);
  uint32_t bits = 0;
  std::memcpy(&bits, &style, sizeof bits);
  return bits >> 8;
}

/// The dimmest shade of nearest_hue(), by the top four bits of each channel.
class ShadeTable {
 public:
  ShadeTable() {
    const auto level = [](size_t bits) { return static_cast<uint8_t>((bits & 15) * 17); };
    for (size_t i = 0; i < shades_.size(); ++i) {
      const Rgb color{level(i >> 8), level(i >> 4), level(i)};
      shades_[index_of(color_bits({.color = color}))] = shade(nearest_hue(color), 0);
    }
  }

  uint8_t operator[](uint32_t bits) const { return shades_[index_of(bits)]; }

 private:
  static size_t index_of(uint32_t bits) { return (bits >> 4 & 0xF0F) | (bits >> 16 & 0xF0); }

  std::array<uint8_t, 4096> shades_{};
};

/// Rounds all four coordinates of a line at once.
class Quantizer {
 public:
  using Ends = int16_t __attribute__((vector_size(8)));

  explicit Quantizer(const VectorList& list)
      : most_{list.size.width - 1.0F, list.size.height - 1.0F, list.size.width - 1.0F,
              list.size.height - 1.0F},
        steps_(1 / list.step()) {}

  Ends operator()(const DrawnLine& line) const {
    using Ints = int __attribute__((vector_size(16)));
    Floats ends{line.from.x, line.from.y, line.to.x, line.to.y};
    ends = ends > least_ ? ends : least_;
    ends = ends < most_ ? ends : most_;
    return __builtin_convertvector(__builtin_convertvector(ends * steps_ + 0.5F, Ints), Ends);
  }

 private:
  using Floats = float __attribute__((vector_size(16)));

  Floats least_{};
  Floats most_;
  float steps_;
};

/// Raising the cutoff is the same as asking more pixels of every detail: the fade moves with it.
class Fade {
 public:
  explicit Fade(float cutoff)
      : start_(std::clamp(cutoff, rank::kFaintest, rank::kBestDecoration)),
        end_(start_ * (rank::kFull / rank::kFaintest)),
        slope_(1 / (end_ - start_)) {}

  /// From 0 to 1, and 1 for all that ranks above decoration.
  float grown(float rank) const {
    const float raised = most(rank, (rank - rank::kBestDecoration) * end_);
    return (least(most(raised, start_), end_) - start_) * slope_;
  }

 private:
  float start_;
  float end_;
  float slope_;
};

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
                     list.subpixel_bits == profile_.subpixel_bits &&
                     list.colors == profile_.colors && profile_.brightness == 1;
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
  find_repeats(drawing);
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

/// Far steps are often thinner than the output can tell, which puts both edges on the same line.
void Fitter::find_repeats(const Drawing& drawing) {
  const auto is_structure = [](const DrawnLine& line) {
    return line.style.kind == VectorKind::structure;
  };
  const Quantizer quantized(list_);
  size_t left = std::ranges::count_if(drawing.lines, is_structure);
  repeated_.assign(drawing.lines.size(), 0);
  seen_.assign(std::bit_ceil(2 * left + 1), {});
  for (size_t i = 0; left > 0; ++i) {
    const DrawnLine& line = drawing.lines[i];
    if (!is_structure(line)) continue;
    --left;
    const auto ends = std::bit_cast<uint64_t>(quantized(line));
    for (size_t slot = ends * 0x9e3779b97f4a7c15 >> 40;; ++slot) {
      SeenEnds& seen = seen_[slot & (seen_.size() - 1)];
      if (seen.ends == ends) {
        repeated_[i] = seen.least_cutoff == line.style.least_cutoff;
        break;
      }
      if (seen.ends == SeenEnds{}.ends) {
        seen = {ends, line.style.least_cutoff};
        break;
      }
    }
  }
}

VECDOOM_VECTORIZED void Fitter::select(const Drawing& drawing, float cutoff) {
  static const ShadeTable kShades;
  constexpr float kFadedBrightness = 0.2F;
  const Quantizer quantized(list_);
  const Fade fade(cutoff);
  const float gain = profile_.brightness;
  const bool has_true_color = list_.colors == Colors::rgb;
  list_.vectors.resize(drawing.lines.size());
  list_.left_out = {};
  Vector* next = list_.vectors.data();
  const uint8_t* repeated = repeated_.data();
  for (const DrawnLine& line : drawing.lines) {
    const LineStyle& style = line.style;
    if (*repeated++ != 0 || style.least_cutoff > cutoff) continue;
    if (style.rank <= cutoff) {
      list_.left_out[static_cast<size_t>(style.kind)] += style.least_cutoff == 0;
      continue;
    }
    const float grown = fade.grown(style.rank);
    const float faded = style.brightness * (kFadedBrightness + (1 - kFadedBrightness) * grown);
    const float brightness = gain * faded / (1 + (gain - 1) * least(faded, 1));
    const uint32_t color = color_bits(style);
    const auto index = static_cast<uint8_t>(color == 0 ? 0 : kShades[color] + level_of(brightness));
    const Quantizer::Ends ends = quantized(line);
    *next = {ends[0], ends[1], ends[2], ends[3], index, style.kind, style.owner};
    if (has_true_color) {
      // True colour has no dimmest level, so there a line can fade in from nothing.
      const float level = kDimmestLevel + (1 - kDimmestLevel) * least(brightness, 1);
      next->rgb = lit(style.color, drawing.tint, level * least(4 * grown, 1));
    }
    ++next;
  }
  list_.vectors.resize(next - list_.vectors.data());
  if (budget_) budget_->arrange(list_);
}

}  // namespace vecdoom::fit
