#include "vectorize/pattern.hpp"

#include <utility>

#include "assets/wad/resources.hpp"
#include "frame/palette.hpp"

namespace vecdoom::vectorize {
namespace {

MeasuredStroke measure(const art::Stroke& stroke, float widest_gap) {
  TexelBox box;
  art::TexelPoint longest{1, 0};
  float longest_length = 0;
  float length = 0;
  box.include(stroke.points.front());
  for (size_t i = 1; i < stroke.points.size(); ++i) {
    box.include(stroke.points[i]);
    const art::TexelPoint step{stroke.points[i].u - stroke.points[i - 1].u,
                               stroke.points[i].v - stroke.points[i - 1].v};
    const float step_length = std::hypot(step.u, step.v);
    length += step_length;
    if (step_length <= longest_length) continue;
    longest_length = step_length;
    longest = {step.u / step_length, step.v / step_length};
  }
  const float drawn_length = length;
  // A stroke that winds about is no larger than the room that it takes, or than a few of its
  // pieces.
  const float room = box.high.u - box.low.u + box.high.v - box.low.v;
  const float piece = length / static_cast<float>(stroke.points.size() - 1);
  // The short strokes of a sign or a label stay with its long ones: a letter needs them all.
  length = stroke.accent || stroke.weight >= art::kLetteringWeight
               ? std::max(std::min(length, room), 4.0F)
               : std::max(std::min({length, room, 2 * piece}), 1.0F);
  return {&stroke,
          box.center(),
          longest,
          std::min(stroke.gap, widest_gap) * stroke.weight / kClearance,
          length * stroke.weight / kLegibleLength,
          drawn_length};
}

/// By falling reach, an octave at a time, so that a far tile stops early. Within an octave by
/// place, so that a pack is small and a surface that shows part of a tile can pass it by.
auto packing_order(const MeasuredStroke& stroke) {
  constexpr float kCell = 32;
  const auto column = static_cast<int>(std::floor(stroke.center.u / kCell));
  return std::tuple(-std::ilogb(std::max(stroke.reach(), 1e-9F)), column,
                    column % 2 == 0 ? stroke.center.v : -stroke.center.v);
}

/// Bold zigzags that run across the whole floor, which no traced flat looks like.
art::LineArt hazard_art(Hue hue) {
  art::LineArt art{.size = {wad::kFlatSide, wad::kFlatSide}, .color = color_of(hue)};
  for (const auto& [row, gap] : {std::pair{8.0F, 64.0F}, {40.0F, 32.0F}}) {
    art::Stroke zigzag{.color = color_of(hue), .gap = gap, .weight = 1.1F, .accent = true};
    for (int i = 0; i <= 4; ++i) zigzag.points.push_back({16.0F * i, row + 16.0F * (i % 2)});
    art.strokes.push_back(zigzag);
  }
  return art;
}

}  // namespace

Pattern::Pattern(const art::LineArt& source, bool tiles) : art(source), shape(source) {
  const auto side = static_cast<float>(std::max(art.size.width, art.size.height));
  std::vector<MeasuredStroke> bounded;
  bounded.reserve(art.strokes.size());
  for (const art::Stroke& stroke : art.strokes) bounded.push_back(measure(stroke, side));
  if (tiles) {
    exposure = Exposure(bounded, art.size.area(), art.lightness);
    const auto is_endless = [](const MeasuredStroke& measured) { return measured.stroke->endless; };
    std::ranges::copy_if(bounded, std::back_inserter(endless), is_endless);
    std::erase_if(bounded, is_endless);
  }
  for (const MeasuredStroke& rule : endless)
    widest_endless_gap = std::max(widest_endless_gap, rule.gap);
  std::ranges::stable_sort(bounded, {}, packing_order);
  strokes = PackedStrokes(bounded);
  if (art.outlines.empty()) return;
  main_outline = &*std::ranges::max_element(
      art.outlines, {}, [](const art::Outline& outline) { return outline.front().significance; });
  for (const art::OutlinePoint& point : *main_outline) significances.push_back(point.significance);
  std::ranges::sort(significances, std::greater());
}

void Pattern::add_to(WorkingSet& working_set) const {
  working_set.add(*this);
  working_set.add(art);
  working_set.add_all(strokes.extents);
  working_set.add_all(endless);
  for (const MeasuredStroke& measured : endless) working_set.add(*measured.stroke);
  working_set.add_all(shape.runs);
  working_set.add_all(significances);
  working_set.add_all(art.outlines);
  for (const art::Outline& outline : art.outlines) working_set.add_all(outline);
}

Patterns::Patterns(art::Source& art)
    : art_(art),
      hazard_art_{hazard_art(Hue::yellow), hazard_art(Hue::green)},
      hazards_{Pattern(hazard_art_[0], true), Pattern(hazard_art_[1], true)} {}

Patterns::Known::Known(const art::LineArt& original, art::Use use, Repeating repeating)
    : source(&original),
      repeated(as_repeated(original, use, repeating)),
      pattern(repeated ? *repeated : original, use != art::Use::sprite && use != art::Use::sky) {}

void Patterns::start_frame(Repeating repeating) {
  ++frame_;
  working_set_.prefetch_and_clear();
  preload(recent_);
  if (std::exchange(repeating_, repeating) != repeating) {
    for (auto& known : patterns_) known.clear();
    recent_ = {};
  }
  const uint64_t revision = art_.revision();
  if (std::exchange(revision_, revision) == revision) return;
  recent_ = {};
  for (size_t use = 0; use < patterns_.size(); ++use) {
    std::erase_if(patterns_[use], [&](const auto& known) {
      return art_.find(static_cast<art::Use>(use), known.first) != known.second.source;
    });
  }
}

const Pattern* Patterns::find(art::Use use, Name name) {
  const Pattern* const found =
      recent_[static_cast<size_t>(use)].find(name.bits(), [&] { return find_or_make(use, name); });
  if (found != nullptr && std::exchange(found->last_frame, frame_) != frame_) {
    found->add_to(working_set_);
  }
  return found;
}

const Pattern* Patterns::find_or_make(art::Use use, Name name) {
  std::unordered_map<Name, Known>& known = patterns_[static_cast<size_t>(use)];
  if (const auto found = known.find(name); found != known.end()) return &found->second.pattern;
  const art::LineArt* art = name.empty() ? nullptr : art_.find(use, name);
  if (art == nullptr) return nullptr;
  return &known.try_emplace(name, *art, use, repeating_).first->second.pattern;
}

}  // namespace vecdoom::vectorize
