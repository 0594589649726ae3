#include "vectorize/overlay/picture_cache.hpp"

#include "assets/patch_roles/patch_roles.hpp"

namespace vecdoom::overlay {
namespace {

/// "HUSTR_E1M4" for WILV03, and "HUSTR_4" for CWILV03.
std::string string_name_of(std::string_view lump) {
  if (lump.size() < 2) return {};
  const int tens = lump[lump.size() - 2] - '0';
  const int units = lump.back() - '0';
  return lump.starts_with('C') ? fmt::format("HUSTR_{}", tens * 10 + units + 1)
                               : fmt::format("HUSTR_E{}M{}", tens + 1, units + 1);
}

}  // namespace

std::optional<wad::Patch> PictureCache::patch(Name lump) const {
  const wad::Lump* found = resources_.archive().find(lump);
  return found != nullptr ? wad::Patch::parse(found->bytes) : std::nullopt;
}

Size PictureCache::size_of(Name lump) const {
  const auto found = patch(lump);
  return found ? found->size() : Size{};
}

const art::LineArt& PictureCache::line_art(Name lump) const {
  static const art::LineArt kNothing;
  const bool is_sprite = resources_.sprites().patch(lump) != nullptr;
  const art::LineArt* found = art_.find(is_sprite ? art::Use::sprite : art::Use::picture, lump);
  return found != nullptr ? *found : kNothing;
}

bool PictureCache::has_own_words(Name lump) const {
  const wad::Archive& archive = resources_.archive();
  const wad::Lump* picture = archive.find(lump);
  const Role role = part_of(lump).role;
  const bool is_of_mod = picture != nullptr && picture->file != archive.lumps().front().file;
  return is_a_name(lump) || (is_of_mod && role >= Role::banner && role <= Role::menu_item);
}

std::string PictureCache::level_name(Name lump) const {
  const wad::Lump* picture = resources_.archive().find(lump);
  const wad::Lump* changes = resources_.archive().find(Name("DEHACKED"));
  if (picture == nullptr || changes == nullptr || picture->file != changes->file) return {};
  std::string_view text(reinterpret_cast<const char*>(changes->bytes.data()),
                        changes->bytes.size());
  const std::string key = "\n" + string_name_of(lump.view()) + " = ";
  const size_t start = text.find(key);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + key.size());
  text = text.substr(0, text.find_first_of("\r\n"));
  // The string starts with the level's number, which the picture lacks.
  if (const size_t colon = text.find(": "); colon != std::string_view::npos) {
    text.remove_prefix(colon + 2);
  }
  return std::string(text);
}

}  // namespace vecdoom::overlay
