#include "formats/svg/document.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/files.hpp"
#include "formats/svg/entities.hpp"
#include "formats/svg/namespaces.hpp"
#include "formats/svg/values.hpp"
#include "formats/svg/work_limit.hpp"

namespace vecdoom::svg {
namespace {

// The size leaves room for a photograph to draw over. The others bound the parser's memory.
constexpr size_t kMostFileBytes = size_t{64} << 20;
constexpr size_t kMostElements = 200'000;
constexpr size_t kMostAttributes = 1'000'000;
constexpr size_t kMostLinesOrReferences = 2'000'000;

std::string read_within_limits(const std::filesystem::path& file) {
  std::ifstream stream = open_for_reading(file);
  std::string text;
  for (std::array<char, 1 << 16> piece{}; stream.read(piece.data(), piece.size()).gcount() > 0;) {
    if (text.size() + stream.gcount() > kMostFileBytes)
      fail("{}: it is over {} MiB; remove its embedded pictures", file.string(),
           kMostFileBytes >> 20);
    text.append(piece.data(), stream.gcount());
  }

  const auto require_few = [&](char mark, size_t most_marks, size_t most, std::string_view what) {
    size_t count = 0;
    for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
      if (++count > most_marks)
        fail("{}: it has over {} {}; simplify it", file.string(), most, what);
    }
  };
  require_few('<', 2 * kMostElements, kMostElements, "elements");  // each may have two tags
  require_few('=', kMostAttributes, kMostAttributes, "attributes");
  require_few('\n', kMostLinesOrReferences, kMostLinesOrReferences, "lines of text");
  require_few('&', kMostLinesOrReferences, kMostLinesOrReferences, "entity references");
  return text;
}

size_t count_steps_to_read(pugi::xml_node element) {
  const bool is_image = local_name(element.name()) == "image";
  size_t steps = std::distance(element.begin(), element.end()) * WorkLimit::kNode;
  steps += (std::strlen(element.name()) + std::strlen(element.child_value("title"))) *
           WorkLimit::kValueByte;
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const std::string_view name = attribute.name();
    steps += WorkLimit::kProperty + name.size() * WorkLimit::kByte;
    // Nothing ever reads the picture that an image embeds.
    if (is_image && local_name(name) == "href") continue;
    // The parsing of these three is counted where it is done.
    const bool is_only_searched = name == "d" || name == "points" || name == "style";
    steps += std::strlen(attribute.value()) *
             (is_only_searched ? WorkLimit::kByte : WorkLimit::kValueByte);
  }
  return steps;
}

/// Ids must differ, so editors number the second Glow: Glow-2, Glow_2 or Glow_1_.
std::string_view without_serial_number(std::string_view id) {
  const std::string_view numbered = id.substr(0, id.size() - id.ends_with('_'));
  const size_t mark = numbered.find_last_not_of("0123456789");
  const bool has_number = mark != std::string_view::npos && mark + 1 < numbered.size() &&
                          (id[mark] == '_' || id[mark] == '-');
  return has_number ? id.substr(0, mark) : id;
}

}  // namespace

Document::Document(const std::filesystem::path& file)
    : name_(file.string()), text_(read_within_limits(file)) {
  for (size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1))
    line_ends_.push_back(static_cast<ptrdiff_t>(at));
  const pugi::xml_parse_result result = tree_.load_buffer_inplace(
      text_.data(), text_.size(), pugi::parse_default | pugi::parse_doctype);
  if (!result) fail("{}: not an SVG file: {}", line_at(result.offset), result.description());
  if (local_name(root().name()) != "svg")
    fail("{}: not an SVG file: it has no <svg> element", name_);
  try {
    expand_entities(tree_);
  } catch (const Error& error) {
    fail("{}: {}", name_, error.what());
  }
  index_elements();
  resolve_namespaces(elements_);
}

void Document::index_elements() {
  const pugi::xpath_node_set all = root().select_nodes("descendant-or-self::*");
  if (all.size() > kMostElements)
    fail("{}: it has over {} elements; simplify it", name_, kMostElements);
  facts_.reserve(all.size());
  for (const pugi::xpath_node& found : all) {
    const pugi::xml_node element = found.node();
    elements_.push_back(element);
    Facts& facts = facts_[element.internal_object()];
    facts.offset = element.offset_debug();
    facts.steps_to_read = count_steps_to_read(element);
    size_t position = 0;
    for (const pugi::xml_node child : element.children()) {
      if (child.type() == pugi::node_element) facts_[child.internal_object()].position = ++position;
    }
    if (const pugi::xml_attribute id = element.attribute("id")) by_id_.emplace(id.value(), element);
  }
}

std::string Document::line_at(ptrdiff_t offset) const {
  return fmt::format("{}:{}", name_,
                     std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

std::string Document::place_of(pugi::xml_node element) const {
  const std::string_view id = element.attribute("id").value();
  return fmt::format("{}: <{:.40}{}>", line_at(facts_of(element).offset), element.name(),
                     id.empty() ? "" : fmt::format(" id=\"{:.60}\"", id));
}

pugi::xml_node Document::find(std::string_view reference) const {
  const auto found = by_id_.find(reference.substr(reference.find('#') + 1));
  return found == by_id_.end() ? pugi::xml_node() : found->second;
}

pugi::xml_node Document::linked_from(pugi::xml_node element) const {
  const std::string_view link =
      trimmed(element.attribute("href").as_string(element.attribute("xlink:href").value()));
  return link.starts_with('#') ? find(link) : pugi::xml_node();
}

std::string label_of(pugi::xml_node element) {
  // Inkscape, Illustrator, Affinity and Linearity Curve.
  for (const char* name : {"inkscape:label", "data-name", "serif:id", "vectornator:layerName"}) {
    const std::string_view label = trimmed(element.attribute(name).value());
    if (!label.empty()) return std::string(label);
  }
  // SVG-Edit and Method Draw give a layer a title, and no id.
  if (!element.attribute("id") && std::string_view(element.name()) == "g")
    return std::string(trimmed(element.child_value("title")));
  return std::string(without_serial_number(element.attribute("id").value()));
}

}  // namespace vecdoom::svg
