#include "assets/art/overrides/overrides.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "assets/art/catalogue.hpp"
#include "assets/art/overrides/svg_form.hpp"

namespace vecdoom::art {
namespace {

namespace fs = std::filesystem;

std::string_view folder_for(Use use) {
  if (use == Use::sprite) return "sprites";
  return use == Use::flat ? "flats" : "textures";
}

/// Undoes file_for()'s escapes. Empty if the stem is too long for a name.
Name name_of(const fs::path& file) {
  std::string text = file.stem().string();
  for (size_t i = 0; i + 2 < text.size(); ++i) {
    uint8_t code = 0;
    if (text[i] == '%' && std::from_chars(&text[i + 1], &text[i + 3], code, 16).ptr == &text[i + 3])
      text.replace(i, 3, 1, static_cast<char>(code));
  }
  return text.size() > Name::kMaxLength ? Name() : Name(text);
}

/// In one order, so that the same folder always gives the same art.
std::set<fs::path> svg_files_in(const fs::path& folder) {
  std::set<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (Name(path.extension().string()) == Name(".SVG")) {
      files.insert(path);
    }
  }
  if (error) fail("{}: cannot read art from it: {}", folder.string(), error.message());
  return files;
}

/// A line may run on into the next tile, but no further, and some of it must be on the page.
bool is_on_page(const svg::Polyline& line, Size page) {
  const auto overlaps = [&](float svg::Point::*axis, float extent) {
    const auto [low, high] = std::ranges::minmax(line, {}, axis);
    constexpr float kMargin = 4;
    const float reach = extent + kMargin;
    return high.*axis > -kMargin && low.*axis < reach && low.*axis > -reach &&
           high.*axis < 2 * reach;
  };
  return overlaps(&svg::Point::x, page.width) && overlaps(&svg::Point::y, page.height);
}

}  // namespace

fs::path file_for(Piece piece) {
  std::string stem;
  for (const char letter : piece.name.view()) {
    const bool is_plain = (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
                          letter == '_' || (letter == '-' && !stem.empty());
    stem += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", uint8_t(letter));
  }
  return fs::path(folder_for(piece.use)) / (stem + ".svg");
}

Overrides::Overrides(const wad::Resources& resources, const fs::path& folder)
    : resources_(resources) {
  if (folder.empty()) return;
  const std::set<fs::path> files = svg_files_in(folder);
  if (files.empty()) resources.warn(fmt::format("{}: it has no SVG files", folder.string()));
  for (const fs::path& file : files) add(file);
}

void Overrides::add(const fs::path& file) {
  const auto skip = [&](std::string_view place, std::string_view why) {
    resources_.warn(fmt::format("{} is left out: {}", place, why));
  };
  const Name name = name_of(file);
  std::vector<Use> uses = {Use::wall, Use::flat, Use::sprite};
  const auto filed = std::ranges::find(uses, file.parent_path().filename().string(), folder_for);
  const std::string_view kind =
      filed == uses.end() ? "textures, flats or sprites" : folder_for(*filed);
  if (filed != uses.end()) uses = {*filed};
  std::erase_if(uses, [&](Use use) { return name.empty() || !image_of(resources_, {use, name}); });
  if (uses.empty())
    return skip(file.string(), fmt::format("the game has no {} of that name", kind));
  if (uses.size() > 1) {
    return skip(file.string(), fmt::format("move it into {}/ or {}/, since both have that name",
                                           folder_for(uses[0]), folder_for(uses[1])));
  }
  const Piece piece{uses.front(), name};
  const Size page = image_of(resources_, piece).value().size;
  if (page.area() == 0) return skip(file.string(), "the game's picture is empty");
  if (elements_.contains(file_for(piece))) return skip(file.string(), "another file has that name");

  std::vector<svg::Element> elements =
      svg::read(file, page, [&](const std::string& message) { resources_.warn(message); });
  for (svg::Element& element : elements) {
    const auto is_off = [&](const svg::Polyline& line) { return !is_on_page(line, page); };
    if (std::erase_if(element.lines, is_off) > 0)
      skip(element.place, "it lies off the page, or runs more than a page beyond it");
  }
  std::erase_if(elements, [](const svg::Element& element) { return element.lines.empty(); });
  elements_.emplace(file_for(piece), std::move(elements));
}

std::optional<LineArt> Overrides::draw(Piece piece) const {
  const auto found = elements_.find(file_for(piece));
  if (found == elements_.end()) return std::nullopt;
  return from_svg(piece.use, found->second, image_of(resources_, piece).value(),
                  resources_.palette());
}

}  // namespace vecdoom::art
