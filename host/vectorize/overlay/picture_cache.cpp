#include "vectorize/overlay/picture_cache.hpp"

#include "assets/patch_roles/patch_roles.hpp"
#include "vectorize/overlay/painted_text.hpp"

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

std::string PictureCache::words_of(Name lump) const {
  const Part part = part_of(lump);
  if (part.role == Role::level_name) return level_name(lump);
  const wad::Archive& archive = resources_.archive();
  const wad::Lump* picture = archive.find(lump);
  if (picture == nullptr) return std::string(part.words);
  if (is_a_name(lump)) return std::string(known_name(picture->bytes));
  const bool is_of_mod = picture->file != archive.lumps().front().file;
  if (is_of_mod && part.role >= Role::banner && part.role <= Role::menu_item) return {};
  return std::string(part.words);
}

const std::vector<ScreenText>& PictureCache::painted_text(Name lump) {
  static const std::vector<ScreenText> kNone;
  constexpr int kLargestArea = 4 * kDoomSize.area();
  const auto found = patch(lump);
  if (!found || found->size().area() > kLargestArea || is_overridden(lump)) return kNone;
  const auto [entry, is_new] = painted_texts_.try_emplace(lump);
  if (is_new) entry->second = find_painted_text(found->image(), resources_.archive());
  return entry->second;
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
