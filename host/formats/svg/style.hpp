#pragma once

#include <map>
#include <pugixml.hpp>

#include "formats/svg/reader.hpp"

namespace vecdoom::svg {

/// Values by property. They point into the document.
using Style = std::map<std::string_view, std::string_view>;

std::string_view value_of(const Style& style, std::string_view property,
                          std::string_view otherwise = {});

/// A property such as `stroke-opacity`, from 0 to 1.
float opacity_of(const Style& style, std::string_view property);

/// Resolves styles and references within one document.
class Styles {
 public:
  /// Warns of the style sheets' rules that select by anything but one class, id or tag.
  Styles(pugi::xml_node root, const WarningSink& warn);

  /// What the node inherits, under its attributes, under style sheets, under its `style`.
  Style of(pugi::xml_node node, const Style& parent) const;

  /// The `fill` or `stroke`. A gradient counts as its first colour.
  std::optional<Paint> paint(const Style& style, const std::string& property) const;

  /// The element that a node's `href` names within the document, if any.
  pugi::xml_node linked_from(pugi::xml_node node) const;

 private:
  void index(pugi::xml_node node, const WarningSink& warn);
  void add_sheet(std::string_view sheet, const WarningSink& warn);
  pugi::xml_node find(std::string_view reference) const;

  std::map<std::string_view, pugi::xml_node> by_id_;
  std::map<std::string, Style> rules_;  // by selector
};

}  // namespace vecdoom::svg
