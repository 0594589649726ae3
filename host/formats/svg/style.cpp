#include "formats/svg/style.hpp"

#include <algorithm>
#include <set>

#include "formats/svg/color.hpp"
#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

bool is_inherited(std::string_view property) {
  static const std::set<std::string_view> kProperties = {
      "color",  "data-weight",    "fill",         "fill-opacity",
      "stroke", "stroke-opacity", "stroke-width", "visibility"};
  return kProperties.contains(property) || property.starts_with("--");
}

/// Editors write a colour that all programs know, then a finer one that only some do.
bool is_unknown_color(const Declaration& declaration) {
  static const std::set<std::string_view> kProperties = {"color", "fill", "stop-color", "stroke"};
  static const std::set<std::string_view> kKeywords = {"currentcolor", "inherit", "none", "unset"};
  const std::string value = lowered(declaration.value);
  return kProperties.contains(declaration.property) && !kKeywords.contains(value) &&
         !value.starts_with("url(") && !value.starts_with("var(") && !parse_color(value);
}

/// What `var(--name, fallback)` stands for, or any other value itself.
std::string_view substituted(std::string_view value, const Style& own, const Style& parent) {
  constexpr int kLongestChain = 8;
  for (int link = 0; link < kLongestChain; ++link) {
    const std::vector<std::string_view> parts = split(arguments_of("var", value).value_or(""), ",");
    if (parts.empty()) break;
    const std::string_view fallback = parts.size() > 1 ? parts[1] : "unset";
    value = value_of(own, parts[0], value_of(parent, parts[0], fallback));
  }
  return value;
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

Styles::Styles(const Document& document, const WarningSink& warn) : document_(document) {
  for (const pugi::xml_node element : document.elements()) {
    const Rule& own =
        rules_.emplace_back(Rule{{}, parse_declarations(element.attribute("style").value())});
    for (const Declaration& declaration : own.declarations)
      candidates_[element].push_back({&declaration, true, {}});

    if (std::string_view(element.name()) != "style") continue;
    if (std::string_view(element.attribute("media").value()) == "print") continue;
    std::string sheet;
    for (const pugi::xml_node text : element.children()) sheet += text.value();
    for (Rule& rule : parse_sheet(sheet)) apply(rules_.emplace_back(std::move(rule)), warn);
  }
  for (auto& [element, candidates] : candidates_)
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
}

void Styles::apply(const Rule& rule, const WarningSink& warn) {
  for (const std::string& text : rule.selectors) {
    const std::optional<Selector> selector = parse_selector(text);
    if (!selector) {
      warn(fmt::format("{}: the style rule for \"{:.40}\" is ignored: select by class, id or tag",
                       document_.name(), text));
      continue;
    }
    for (const pugi::xpath_node& found : document_.root().select_nodes(selector->xpath.c_str())) {
      for (const Declaration& declaration : rule.declarations)
        candidates_[found.node()].push_back({&declaration, false, selector->specificity});
    }
  }
}

Style Styles::of(pugi::xml_node element, const Style& parent) const {
  Style own;
  for (const pugi::xml_attribute attribute : element.attributes())
    own[attribute.name()] = trimmed(attribute.value());
  if (const auto found = candidates_.find(element); found != candidates_.end()) {
    for (const Candidate& candidate : found->second) {
      // With no known colour to fall back on, the unknown one stays, so that it will be named.
      const Declaration& declaration = *candidate.declaration;
      if (!own.contains(declaration.property) || !is_unknown_color(declaration))
        own[declaration.property] = declaration.value;
    }
  }

  for (auto& [property, value] : own) {
    value = substituted(value, own, parent);
    if (value == "inherit") value = value_of(parent, property, "unset");
  }
  std::erase_if(own, [](const auto& entry) { return entry.second == "unset"; });
  for (const auto& entry : parent) {
    if (is_inherited(entry.first)) own.insert(entry);
  }
  return own;
}

pugi::xml_node Styles::first_stop(std::string_view url) const {
  constexpr int kLongestChain = 8;
  pugi::xml_node gradient = document_.find(trimmed(url.substr(0, url.find_first_of("\"'", 1))));
  for (int link = 0; link < kLongestChain && !gradient.child("stop"); ++link)
    gradient = document_.linked_from(gradient);
  return gradient.child("stop");
}

std::optional<Paint> Styles::paint(const Style& style, const std::string& property) const {
  const bool is_stroke = property == "stroke";
  if (is_stroke && parse_length(value_of(style, "stroke-width", "1"), 1) <= 0) return std::nullopt;
  std::string_view value = value_of(style, property, is_stroke ? "none" : "black");
  if (value.starts_with("url(")) {
    const size_t end = std::min(value.find(')'), value.size() - 1);
    const pugi::xml_node stop = first_stop(value.substr(4, end - 4));
    value =
        stop ? value_of(of(stop, style), "stop-color", "black") : trimmed(value.substr(end + 1));
    if (value.empty()) fail("its {} is neither a colour nor a gradient", property);
  }
  if (lowered(value) == "currentcolor") value = value_of(style, "color", "black");
  const float opacity = opacity_of(style, property + "-opacity");
  if (lowered(value) == "none" || opacity == 0) return std::nullopt;

  std::optional<Paint> paint = parse_color(value);
  if (!paint) fail("\"{:.30}\" is not a known colour (write it as #rrggbb)", value);
  paint->opacity *= opacity;
  return paint->opacity > 0 ? paint : std::nullopt;
}

}  // namespace vecdoom::svg
