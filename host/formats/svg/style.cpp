#include "formats/svg/style.hpp"

#include <algorithm>
#include <cstring>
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

/// Editors write many more, about fonts, joins and caps.
bool is_used(std::string_view property) {
  static const std::set<std::string_view> kNotInherited = {
      "clip-path",  "display",          "filter",    "marker",        "marker-end",
      "marker-mid", "marker-start",     "mask",      "opacity",       "overflow",
      "stop-color", "stroke-dasharray", "transform", "transform-box", "transform-origin"};
  return is_inherited(property) || kNotInherited.contains(property);
}

size_t steps_to_parse(std::string_view css) {
  const auto ends_a_part = [](char letter) {
    return letter == ';' || letter == ',' || letter == '{';
  };
  return css.size() * WorkLimit::kByte +
         std::ranges::count_if(css, ends_a_part) * WorkLimit::kDeclaration;
}

size_t steps_to_apply(std::string_view property, std::string_view value) {
  return WorkLimit::kProperty + property.size() * WorkLimit::kByte +
         value.size() * WorkLimit::kValueByte;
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

Styles::Styles(const Document& document, WorkLimit& work, const WarningSink& warn)
    : document_(document), work_(work) {
  for (const pugi::xml_node element : document.elements()) {
    if (std::string_view(element.name()) != "style") continue;
    if (std::string_view(element.attribute("media").value()) == "print") continue;
    std::string sheet;
    for (const pugi::xml_node text : element.children()) sheet += text.value();
    add_sheet(sheet, warn);
  }
}

void Styles::add_sheet(std::string_view sheet, const WarningSink& warn) {
  work_.spend(steps_to_parse(sheet));
  for (Rule& rule : parse_sheet(sheet)) {
    blocks_.push_back(used_of(std::move(rule.declarations)));
    for (const std::string& text : rule.selectors) {
      work_.spend(text.size() * WorkLimit::kSelectorByte);
      if (std::optional<Selector> selector = Selector::parse(text)) {
        std::vector<SheetRule>& alike = rules_[selector->key()];
        alike.push_back({std::move(*selector), &blocks_.back(), blocks_.size()});
      } else {
        work_.spend(WorkLimit::kWarning);
        warn(fmt::format("{}: the style rule for \"{:.40}\" is ignored: select by class, id or tag",
                         document_.name(), text));
      }
    }
  }
}

/// The weakest first.
std::vector<const Styles::SheetRule*> Styles::rules_for(pugi::xml_node element) {
  std::vector<const SheetRule*> matching;
  if (rules_.empty()) return matching;
  work_.spend(std::strlen(element.attribute("class").value()) * WorkLimit::kSelectorByte);
  for (const std::string& key : Selector::keys_of(element)) {
    const auto alike = rules_.find(key);
    if (alike == rules_.end()) continue;
    for (const SheetRule& rule : alike->second) {
      if (rule.selector.matches(element, document_, work_)) matching.push_back(&rule);
    }
  }
  work_.spend(matching.size() * WorkLimit::kProperty);
  std::ranges::sort(matching, {}, [](const SheetRule* rule) {
    return std::pair(rule->selector.specificity(), rule->order);
  });
  return matching;
}

const Styles::Block& Styles::inline_declarations(pugi::xml_node element) {
  const auto [entry, is_new] = inline_styles_.try_emplace(element.attribute("style").value());
  if (is_new) {
    work_.spend(steps_to_parse(entry->first));
    entry->second = used_of(parse_declarations(entry->first));
  }
  return entry->second;
}

Styles::Block Styles::used_of(std::vector<Declaration> declarations) {
  Block block;
  for (Declaration& declaration : declarations) {
    if (!is_used(declaration.property)) continue;
    work_.spend(steps_to_apply(declaration.property, declaration.value));
    const bool is_unknown = is_unknown_color(declaration);
    block.push_back({std::move(declaration), is_unknown});
  }
  return block;
}

void Styles::apply(const Block& block, bool important, Style& style) {
  for (const auto& [declaration, is_unknown] : block) {
    if (declaration.important != important) continue;
    work_.spend(steps_to_apply(declaration.property, declaration.value));
    // With no known colour to fall back on, the unknown one stays, so that it will be named.
    const auto [entry, is_new] = style.try_emplace(declaration.property, declaration.value);
    if (!is_new && !is_unknown) entry->second = declaration.value;
  }
}

/// What `var(--name, fallback)` stands for, or any other value itself.
std::string_view Styles::substituted(std::string_view value, const Style& own,
                                     const Style& parent) {
  constexpr int kLongestChain = 8;
  for (int link = 0; link < kLongestChain; ++link) {
    const std::vector<std::string_view> parts = split(arguments_of("var", value).value_or(""), ",");
    if (parts.empty()) break;
    const std::string_view fallback = parts.size() > 1 ? parts[1] : "unset";
    value = value_of(own, parts[0], value_of(parent, parts[0], fallback));
    work_.spend(steps_to_apply(parts[0], value));
  }
  return value;
}

Style Styles::of(pugi::xml_node element, const Style& parent) {
  Style own;
  for (const pugi::xml_attribute attribute : element.attributes()) {
    if (is_used(attribute.name())) own[attribute.name()] = trimmed(attribute.value());
  }
  const std::vector<const SheetRule*> rules = rules_for(element);
  const Block& inlined = inline_declarations(element);
  for (const bool important : {false, true}) {
    for (const SheetRule* rule : rules) apply(*rule->block, important, own);
    apply(inlined, important, own);
  }

  for (auto& [property, value] : own) {
    value = substituted(value, own, parent);
    if (value != "inherit") continue;
    value = value_of(parent, property, "unset");
    work_.spend(steps_to_apply(property, value));
  }
  std::erase_if(own, [](const auto& entry) { return entry.second == "unset"; });
  for (const auto& entry : parent) {
    const bool is_taken = is_inherited(entry.first) && own.insert(entry).second;
    work_.spend(is_taken ? steps_to_apply(entry.first, entry.second) : WorkLimit::kNode);
  }
  return own;
}

pugi::xml_node Styles::first_stop(std::string_view url) {
  constexpr int kLongestChain = 8;
  pugi::xml_node gradient = document_.find(trimmed(url.substr(0, url.find_first_of("\"'", 1))));
  for (int link = 0; link <= kLongestChain && gradient; ++link) {
    work_.spend(document_.steps_to_read(gradient));
    if (const pugi::xml_node stop = gradient.child("stop")) {
      work_.spend(document_.steps_to_read(stop));
      return stop;
    }
    gradient = document_.linked_from(gradient);
  }
  return {};
}

std::optional<Paint> Styles::paint(const Style& style, const std::string& property) {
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
