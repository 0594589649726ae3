#include "formats/svg/document.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "formats/svg/entities.hpp"
#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

constexpr std::string_view kSvgNamespace = "http://www.w3.org/2000/svg";

struct QualifiedName {
  std::string prefix;
  std::string local;

  explicit QualifiedName(std::string_view name) {
    const size_t colon = name.find(':');
    if (colon != std::string_view::npos) prefix = name.substr(0, colon);
    local = name.substr(colon + 1);
  }
};

/// The namespace of each prefix, with the default one under "".
using Bindings = std::map<std::string, std::string_view>;

Bindings bindings_within(pugi::xml_node element, Bindings bindings) {
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const QualifiedName name(attribute.name());
    if (name.prefix == "xmlns") bindings[name.local] = attribute.value();
    if (name.prefix.empty() && name.local == "xmlns") bindings[""] = attribute.value();
  }
  return bindings;
}

void rename_attributes(pugi::xml_node element, Bindings& bindings) {
  static const std::map<std::string_view, std::string> kUsualPrefixes = {
      {"http://www.w3.org/1999/xlink", "xlink:"},
      {"http://www.inkscape.org/namespaces/inkscape", "inkscape:"},
      {"http://www.serif.com/", "serif:"},
      {"http://vectornator.io", "vectornator:"}};
  for (pugi::xml_attribute attribute : element.attributes()) {
    const QualifiedName name(attribute.name());
    if (name.prefix.empty()) continue;
    const auto usual = kUsualPrefixes.find(bindings[name.prefix]);
    if (usual != kUsualPrefixes.end()) attribute.set_name((usual->second + name.local).c_str());
  }
}

/// Files written by hand omit or misspell SVG's namespace, so the root's own counts as well.
void resolve_namespaces(const std::vector<pugi::xml_node>& elements) {
  const pugi::xml_node root = elements.front();
  const std::string_view roots = bindings_within(root, {})[QualifiedName(root.name()).prefix];
  std::vector<std::pair<pugi::xml_node, Bindings>> open = {{root.parent(), {}}};
  for (pugi::xml_node element : elements) {
    while (open.back().first != element.parent()) open.pop_back();
    Bindings bindings = bindings_within(element, open.back().second);
    const QualifiedName name(element.name());
    const std::string_view space = bindings[name.prefix];
    const bool is_svg = space.empty() ? name.prefix.empty() || name.prefix == "svg"
                                      : space == kSvgNamespace || space == roots;
    element.set_name(((is_svg ? "" : "foreign:") + name.local).c_str());
    rename_attributes(element, bindings);
    open.emplace_back(element, std::move(bindings));
  }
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

Document::Document(const std::filesystem::path& file) : name_(file.string()) {
  const std::string text = read_file(file);
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') line_ends_.push_back(static_cast<ptrdiff_t>(i));
  }
  const pugi::xml_parse_result result =
      tree_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_doctype);
  if (!result) fail("{}: not an SVG file: {}", line_at(result.offset), result.description());
  if (QualifiedName(root().name()).local != "svg")
    fail("{}: not an SVG file: it has no <svg> element", name_);
  try {
    expand_entities(tree_);
  } catch (const Error& error) {
    fail("{}: {}", name_, error.what());
  }

  for (const pugi::xpath_node& found : root().select_nodes("descendant-or-self::*")) {
    const pugi::xml_node element = found.node();
    elements_.push_back(element);
    offsets_[element] = element.offset_debug();
    if (const pugi::xml_attribute id = element.attribute("id")) by_id_.emplace(id.value(), element);
  }
  resolve_namespaces(elements_);
}

std::string Document::line_at(ptrdiff_t offset) const {
  return fmt::format("{}:{}", name_,
                     std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

std::string Document::place_of(pugi::xml_node element) const {
  const std::string_view id = element.attribute("id").value();
  return fmt::format("{}: <{}{}>", line_at(offsets_.at(element)), element.name(),
                     id.empty() ? "" : fmt::format(" id=\"{}\"", id));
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
