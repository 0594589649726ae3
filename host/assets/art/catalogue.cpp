#include "assets/art/catalogue.hpp"

#include <algorithm>
#include <set>

#include "assets/art/tracer/caption.hpp"
#include "assets/art/tracer/finalize.hpp"
#include "assets/art/tracer/trace.hpp"
#include "assets/patch_roles/patch_roles.hpp"
#include "assets/wad/animations.hpp"
#include "frame/palette.hpp"

namespace vecdoom::art {
namespace {

/// The frames of Doom's own animations have names that differ only in their last letter.
Name stem_of(Name name) {
  return Name(name.view().substr(0, name.view().size() - 1));
}

/// Whatever a key door's trim shows, a player must know its colour from across the room.
void color_key_trim(LineArt& line_art, Name texture) {
  constexpr std::array<std::pair<std::string_view, Hue>, 3> kTrims = {
      {{"DOORBLU", Hue::blue}, {"DOORRED", Hue::red}, {"DOORYEL", Hue::yellow}}};
  for (const auto& [prefix, hue] : kTrims) {
    if (!texture.view().starts_with(prefix)) continue;
    line_art.color = color_of(hue);
    std::erase_if(line_art.strokes,
                  [](const Stroke& stroke) { return stroke.shading || stroke.weight < 1; });
    for (const float u : {1.0F, line_art.size.width - 1.0F}) {
      line_art.strokes.insert(line_art.strokes.begin(),
                              {.points = {{u, 0}, {u, float(line_art.size.height)}}, .weight = 3});
    }
    for (Stroke& stroke : line_art.strokes) {
      stroke.color = line_art.color;
      stroke.accent = true;
    }
    finalize(line_art, Use::wall);
  }
}

/// A hash of all that a drawing depends on.
uint64_t key_of(Piece piece, const wad::Image& image, const wad::Image& other,
                const Palette& palette) {
  const auto bytes_of = [](const auto& values) {
    return std::string_view(reinterpret_cast<const char*>(values.data()),
                            std::span(values).size_bytes());
  };
  return content_hash(fmt::format("{} {} {}x{} {} {}{}{}", static_cast<int>(piece.use),
                                  piece.name.bits(), image.size.width, image.size.height,
                                  other.size.width, bytes_of(palette), bytes_of(image.pixels),
                                  bytes_of(other.pixels)));
}

/// UMAPINFO gives it as the name of a map or an episode.
bool is_named_title(const wad::Resources& resources, Name lump) {
  return std::ranges::any_of(resources.map_infos(), [&](const wad::MapInfo& info) {
    return lump == info.title_picture || lump == info.episode_picture;
  });
}

bool is_caption(const wad::Resources& resources, Piece piece) {
  const auto part = part_of(piece.name);
  return piece.use == Use::picture &&
         (!part.words.empty() || is_a_name(piece.name) || is_named_title(resources, piece.name));
}

/// No markers set these lumps apart, but the engine fixes their names.
bool is_screen_picture(Name lump) {
  constexpr std::array<std::string_view, 10> kPrefixes = {
      "TITLEPIC", "HELP",     "CREDIT",   "INTERPIC", "WIMAP",
      "WIA",      "BOSSBACK", "VICTORY2", "ENDPIC",   "PFUB"};
  return part_of(lump).role != Role::picture ||
         std::ranges::any_of(
             kPrefixes, [&](std::string_view prefix) { return lump.view().starts_with(prefix); });
}

bool is_sky(Name texture) {
  return texture.view().starts_with("SKY");
}

Use likeliest_use(const wad::Texture& texture, const std::set<Name>& named_skies) {
  if (is_sky(texture.name) || named_skies.contains(texture.name)) return Use::sky;
  return std::ranges::all_of(texture.image().pixels, &wad::Texel::opaque) ? Use::wall : Use::grate;
}

/// By use, the names that a map gives.
std::array<std::set<Name>, kUseCount> names_in(const wad::Map& map) {
  std::array<std::set<Name>, kUseCount> names;
  const auto add = [&](Use use, Name name) { names[static_cast<size_t>(use)].insert(name); };
  for (const wad::Sector& sector : map.sectors) {
    add(Use::flat, sector.floor_flat);
    add(Use::flat, sector.ceiling_flat);
  }
  for (const wad::Seg& seg : map.segs) {
    const wad::Side& side = map.sides[seg.side];
    add(Use::wall, side.upper);
    add(Use::wall, side.lower);
    add(seg.back_sector == wad::kNoIndex ? Use::wall : Use::grate, side.middle);
  }
  for (const wad::Line& line : map.lines) {
    if (line.transfers_sky() && line.sides[0] != wad::kNoIndex)
      add(Use::sky, map.sides[line.sides[0]].upper);
  }
  return names;
}

/// What ANIMATED and SWITCHES may put in the place of the names given.
std::set<Name> replacements_of(const std::set<Name>& given, Use use,
                               std::span<const wad::Cycle> cycles, const wad::Archive& archive) {
  std::set<Name> replacements;
  for (const wad::Cycle& cycle : cycles) {
    if (cycle.of_flats == (use == Use::flat) &&
        std::ranges::any_of(cycle.frames, [&](Name frame) { return given.contains(frame); })) {
      replacements.insert(cycle.frames.begin(), cycle.frames.end());
    }
  }
  if (use == Use::flat) return replacements;
  for (const Name name : given) replacements.insert(wad::other_switch_state(archive, name));
  return replacements;
}

}  // namespace

std::optional<wad::Image> image_of(const wad::Resources& resources, Piece piece) {
  if (piece.use == Use::flat) {
    if (resources.has_flat(piece.name)) return resources.flat_image(piece.name);
  } else if (piece.use == Use::sprite) {
    if (const wad::Patch* patch = resources.sprites().patch(piece.name)) return patch->image();
  } else if (piece.use == Use::picture) {
    const wad::Lump* lump = resources.archive().find(piece.name);
    const auto patch = lump != nullptr ? wad::Patch::parse(lump->bytes) : std::nullopt;
    if (patch) return patch->image();
  } else if (const wad::Texture* texture = resources.textures().find(piece.name)) {
    return texture->image();
  }
  return std::nullopt;
}

std::optional<LineArt> traced_piece(const wad::Resources& resources, Piece piece,
                                    const Cache& cache, IfUncached if_uncached) {
  const std::optional<wad::Image> image = image_of(resources, piece);
  if (!image) return std::nullopt;
  const Name other =
      piece.use == Use::wall ? wad::other_switch_state(resources.archive(), piece.name) : Name();
  const auto other_image = other.empty() ? std::nullopt : image_of(resources, {Use::wall, other});

  const uint64_t key =
      key_of(piece, *image, other_image.value_or(wad::Image()), resources.palette());
  if (std::optional<LineArt> cached = cache.load(key)) return cached;
  if (if_uncached == IfUncached::give_nothing) return std::nullopt;
  LineArt line_art = other_image ? trace_switch(*image, *other_image, resources.palette())
                     : is_caption(resources, piece) ? trace_caption(*image, resources.palette())
                                                    : trace(piece.use, *image, resources.palette());
  if (piece.use == Use::wall) color_key_trim(line_art, piece.name);
  cache.store(key, line_art);
  return line_art;
}

std::vector<Piece> all_pieces(const wad::Resources& resources) {
  std::set<Name> skies;
  for (const wad::MapInfo& info : resources.map_infos()) {
    skies.insert(info.sky);
  }

  std::vector<Piece> pieces;
  for (const wad::Texture& texture : resources.textures().all()) {
    if (resources.textures().find(texture.name) != &texture) continue;
    pieces.push_back({likeliest_use(texture, skies), texture.name});
  }
  std::ranges::sort(pieces, std::less{}, &Piece::name);
  for (const Name name : resources.flat_names()) pieces.push_back({Use::flat, name});
  for (const Name name : resources.sprites().lump_names()) pieces.push_back({Use::sprite, name});
  std::set<Name> pictures;
  for (const wad::Lump& lump : resources.archive().lumps()) {
    if ((is_screen_picture(lump.name) || is_named_title(resources, lump.name)) &&
        image_of(resources, {Use::picture, lump.name}))
      pictures.insert(lump.name);
  }
  for (const Name name : pictures) pieces.push_back({Use::picture, name});
  return pieces;
}

std::vector<Piece> pieces_for(const wad::Resources& resources, const wad::Map& map) {
  std::vector<Name> textures;
  for (const wad::Texture& texture : resources.textures().all()) textures.push_back(texture.name);

  std::vector<Piece> pieces;
  std::vector<Piece> partners;
  auto names = names_in(map);
  std::set<Name>& skies = names[static_cast<size_t>(Use::sky)];
  std::ranges::copy_if(textures, std::inserter(skies, skies.end()), is_sky);
  for (const wad::MapInfo& info : resources.map_infos()) {
    if (info.map == map.name) skies.insert(info.sky);
  }
  const std::vector<wad::Cycle> cycles = wad::read_animated(resources);
  for (const Use use : {Use::flat, Use::wall, Use::grate, Use::sky}) {
    const std::set<Name>& given = names[static_cast<size_t>(use)];
    const std::set<Name> replacements = replacements_of(given, use, cycles, resources.archive());
    std::set<Name> stems;
    for (const Name name : given) stems.insert(stem_of(name));
    for (const Name name : use == Use::flat ? resources.flat_names() : textures) {
      if (given.contains(name)) {
        pieces.push_back({use, name});
      } else if (replacements.contains(name) || stems.contains(stem_of(name))) {
        partners.push_back({use, name});
      }
    }
  }
  std::vector<Name> sprites = resources.sprites().lump_names();
  std::ranges::stable_sort(sprites, {},
                           [](Name lump) { return lump.view().size() > 4 ? lump.view()[4] : 'A'; });
  for (const Name name : sprites) pieces.push_back({Use::sprite, name});
  pieces.insert(pieces.end(), partners.begin(), partners.end());
  return pieces;
}

}  // namespace vecdoom::art
