// Learns the tables that give names to the engine's numbers for lumps, textures and sprites.

#include <numeric>

#include "sources/game/calibration/evidence.hpp"

namespace vecdoom::game {
namespace {

NameTable learn_name_table(const Evidence& evidence, std::string_view what,
                           const std::vector<std::string>& names) {
  constexpr uint32_t kLargestRecord = 256;
  const Memory& memory = evidence.played.memory();
  std::vector<NameTable> candidates;
  for (const Pointer& pointer : evidence.pointers) {
    candidates.push_back({pointer.variable, sizeof(Address), true});
    if (Name(pointer.target.bytes()) != Name(names[0])) continue;
    for (uint32_t stride = Name::kMaxLength; stride <= kLargestRecord; stride += alignof(int32_t)) {
      candidates.push_back({pointer.variable, stride, false});
    }
  }
  return only(what, keep_if(candidates, [&](const NameTable& table) {
                size_t number = 0;
                return std::ranges::all_of(names, [&](const std::string& name) {
                  return memory.name(table, number++) == Name(name);
                });
              }));
}

/// The table in which every number stands for itself, except for three that have moved on by two.
Variable learn_frames(const Evidence& evidence, std::string_view what, size_t first_animated) {
  constexpr size_t kEntries = 32, kFrames = 3, kPhase = (probe::kLastTic - 1) / 8 % kFrames;
  static_assert(kPhase != 0);
  std::vector<int32_t> table(kEntries);
  std::iota(table.begin(), table.end(), 0);
  for (size_t i = 0; i < kFrames; ++i) {
    table.at(first_animated + i) = static_cast<int32_t>(first_animated + (i + kPhase) % kFrames);
  }
  std::vector<Variable> found;
  for (const Pointer& pointer : evidence.pointers) {
    if (!offsets_of_run(pointer.target.part(0, kEntries * sizeof(int32_t)), table).empty()) {
      found.push_back(pointer.variable);
    }
  }
  return only(what, found);
}

void learn_sprite_table(const Evidence& evidence, ArtLayout& art) {
  std::vector<int32_t> frame_counts;
  frame_counts.reserve(probe::kFirstSprites.size());
  for (const auto& sprite : probe::kFirstSprites) frame_counts.push_back(sprite.second);
  // A sprite's record is small. This keeps out pointers to what lies just before the table.
  constexpr size_t kLargestRecord = 64;
  std::vector<std::pair<Variable, Stride>> found;
  for (const Pointer& pointer : evidence.pointers) {
    const Record start = pointer.target.part(0, kLargestRecord * frame_counts.size());
    for (const Stride stride : strides_of(start, frame_counts)) {
      found.emplace_back(pointer.variable, stride);
    }
  }
  const auto [variable, stride] = only("the table of sprites", found);
  art.sprites = variable;
  art.sprite_size = stride.size;
  art.sprite_frame_count = stride.field;
}

/// A frame that looks the same from all sides names its one lump eight times or more in a row.
void learn_sprite_frames(const Memory& memory, ArtLayout& art) {
  constexpr size_t kRotations = 8, kReach = 512;
  const int32_t first_lump =
      lump_number(memory, art, std::string(probe::kFirstSprites[0].first) + "A0") -
      memory.at(art.first_sprite_lump);
  const auto starts_of = [&](const Record& frames, int32_t frame) {
    return offsets_where<int16_t>(kReach, [&](Offset at) {
      size_t run = 0;
      while (frames.at<int16_t>(at + run * sizeof(int16_t)) == first_lump + frame) ++run;
      return run >= kRotations && frames.at<int16_t>(at - sizeof(int16_t)) != first_lump + frame;
    });
  };
  const Record sprite = read_structs(memory, art.sprites, art.sprite_size, 1).front();
  const auto frames_at = [&](Offset at) { return memory.probe(sprite.at<Address>(at), kReach); };
  art.sprite_frames =
      only("a sprite's frames", offsets_where<Address>(art.sprite_size, [&](Offset at) {
             return !starts_of(frames_at(at), 0).empty();
           }));
  const Record frames = frames_at(art.sprite_frames);
  art.frame_lump = only("a frame's lump", starts_of(frames, 0));
  art.frame_size = only("the size of a frame", starts_of(frames, 1)) - art.frame_lump;
}

}  // namespace

void learn_art(const Evidence& evidence, Layout& layout) {
  const Memory& played = evidence.played.memory();
  const Memory& recorded = evidence.recorded.memory();
  ArtLayout& art = layout.art;
  const std::vector<std::string> textures = probe::texture_names(probe::kPlayed);

  art.lumps = learn_name_table(evidence, "the directory of lumps",
                               {probe::kFirstLumps.begin(), probe::kFirstLumps.end()});
  art.textures = learn_name_table(evidence, "the table of textures", textures);
  art.texture_count = evidence.number("the number of textures", probe::kPlayed.texture_count,
                                      probe::kRecorded.texture_count);
  const auto first_after = [&](std::string_view what, std::string_view marker) {
    return evidence.number(what, lump_number(played, art, marker) + 1,
                           lump_number(recorded, art, marker) + 1);
  };
  art.first_flat = first_after("the first flat", "F_START");
  art.first_sprite_lump = first_after("the first sprite", "S_START");

  art.texture_frames =
      learn_frames(evidence, "the animation of textures",
                   std::ranges::find(textures, probe::kAnimatedTexture) - textures.begin());
  art.flat_frames =
      learn_frames(evidence, "the animation of flats",
                   lump_number(played, art, probe::kAnimatedFlat) - played.at(art.first_flat));
  learn_sprite_table(evidence, art);
  learn_sprite_frames(played, art);
}

}  // namespace vecdoom::game
