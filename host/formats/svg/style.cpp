#include "formats/svg/style.hpp"

#include <algorithm>

#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

/// Removes what stands in comments from the start of a rule or a declaration.
std::string_view uncommented(std::string_view text) {
  const size_t end = text.rfind("*/");
  return trimmed(end == std::string_view::npos ? text : text.substr(end + 2));
}

void declare(Style& style, std::string_view declarations) {
  for (const std::string_view commented : split(declarations, ';')) {
    const std::string_view declaration = uncommented(commented);
    const std::vector<std::string_view> parts =
        split(declaration.substr(0, declaration.find('!')), ':');
    if (parts.size() == 2) style[parts[0]] = parts[1];
  }
}

}  // namespace

std::string_view value_of(const Style& style, std::string_view property,
                          std::string_view otherwise) {
  const auto found = style.find(property);
  return found == style.end() ? otherwise : found->second;
}

float opacity_of(const Style& style, std::string_view property) {
  return static_cast<float>(std::clamp(parse_length(value_of(style, property, "1"), 1), 0.0, 1.0));
}

Styles::Styles(pugi::xml_node root, const WarningSink& warn) {
  // A search that finds nothing visits every node, and without recursion.
  root.find_node([&](pugi::xml_node node) {
    index(node, warn);
    return false;
  });
}

void Styles::index(pugi::xml_node node, const WarningSink& warn) {
  if (const pugi::xml_attribute id = node.attribute("id")) by_id_.emplace(id.value(), node);
  if (std::string_view(node.parent().name()) == "style") add_sheet(node.value(), warn);
}

void Styles::add_sheet(std::string_view sheet, const WarningSink& warn) {
  for (const std::string_view rule : split(sheet, '}')) {
    const size_t open = rule.find('{');
    if (open == std::string_view::npos) continue;
    for (const std::string_view selector : split(uncommented(rule.substr(0, open)), ',')) {
      if (selector.find_first_of(" .#>+~[:", 1) != std::string_view::npos) {
        warn(
            fmt::format("the style rule for \"{:.40}\" is ignored: only one class, id or tag "
                        "can be selected",
                        selector));
      } else {
        declare(rules_[std::string(selector)], rule.substr(open + 1));
      }
    }
  }
}

Style Styles::of(pugi::xml_node node, const Style& parent) const {
  Style own;
  for (const pugi::xml_attribute attribute : node.attributes())
    own[attribute.name()] = trimmed(attribute.value());
  std::vector<std::string> selectors = {"*", node.name()};
  for (const std::string_view name : split(node.attribute("class").value(), ' '))
    selectors.push_back(fmt::format(".{}", name));
  selectors.push_back(fmt::format("#{}", node.attribute("id").value()));
  for (const std::string& selector : selectors) {
    if (!rules_.contains(selector)) continue;
    for (const auto& [property, value] : rules_.at(selector)) own[property] = value;
  }
  declare(own, node.attribute("style").value());

  std::erase_if(own, [](const auto& entry) { return entry.second == "inherit"; });
  for (const std::string_view property :
       {"color", "fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "visibility",
        "data-weight"}) {
    if (parent.contains(property)) own.emplace(property, parent.at(property));
  }
  return own;
}

std::optional<Paint> Styles::paint(const Style& style, const std::string& property) const {
  const bool is_stroke = property == "stroke";
  std::string_view value = value_of(style, property, is_stroke ? "none" : "black");
  const float opacity = opacity_of(style, property + "-opacity");
  if (value == "none" || value == "transparent") return std::nullopt;
  if (is_stroke && parse_length(value_of(style, "stroke-width", "1"), 1) <= 0) return std::nullopt;
  if (value == "currentColor") value = value_of(style, "color", "black");
  if (value.starts_with("url(")) {
    constexpr int kLongestChain = 8;
    pugi::xml_node gradient = find(value.substr(0, value.find_first_of("\"')", 5)));
    for (int link = 0; link < kLongestChain && !gradient.child("stop"); ++link)
      gradient = linked_from(gradient);
    if (!gradient.child("stop")) fail("its {} is neither a colour nor a gradient", property);
    value = value_of(of(gradient.child("stop"), {}), "stop-color", "black");
  }
  if (opacity == 0) return std::nullopt;
  return Paint{parse_color(value), opacity};
}

pugi::xml_node Styles::linked_from(pugi::xml_node node) const {
  const std::string_view link =
      node.attribute("href").as_string(node.attribute("xlink:href").value());
  return link.starts_with('#') ? find(link) : pugi::xml_node();
}

pugi::xml_node Styles::find(std::string_view reference) const {
  const auto found = by_id_.find(reference.substr(reference.find('#') + 1));
  return found == by_id_.end() ? pugi::xml_node() : found->second;
}

}  // namespace vecdoom::svg
