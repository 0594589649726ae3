#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "formats/svg/document.hpp"
#include "formats/svg/reader.hpp"
#include "formats/svg/selector.hpp"
#include "formats/svg/sheet.hpp"

namespace vecdoom::svg {

/// Values by property, of those that style.cpp lists as used. They point into the Document and its
/// Styles.
using Style = std::map<std::string_view, std::string_view>;

std::string_view value_of(const Style& style, std::string_view property,
                          std::string_view otherwise = {});

/// A property such as `stroke-opacity`, from 0 to 1.
float opacity_of(const Style& style, std::string_view property);

/// The CSS cascade of one document.
class Styles {
 public:
  /// Warns of the selectors that it does not know.
  Styles(const Document& document, WorkLimit& work, const WarningSink& warn);

  Style of(pugi::xml_node element, const Style& parent);

  /// The `fill` or `stroke`. A gradient counts as its first colour.
  std::optional<Paint> paint(const Style& style, const std::string& property);

 private:
  struct UsedDeclaration {
    Declaration declaration;
    bool is_unknown_color = false;
  };
  using Block = std::vector<UsedDeclaration>;

  struct SheetRule {
    Selector selector;
    const Block* block;
    size_t order;  // in the document
  };

  void add_sheet(std::string_view sheet, const WarningSink& warn);
  std::vector<const SheetRule*> rules_for(pugi::xml_node element);
  const Block& inline_declarations(pugi::xml_node element);
  Block used_of(std::vector<Declaration> declarations);
  void apply(const Block& block, bool important, Style& style);
  std::string_view substituted(std::string_view value, const Style& own, const Style& parent);
  pugi::xml_node first_stop(std::string_view url);

  const Document& document_;
  WorkLimit& work_;
  std::deque<Block> blocks_;
  std::unordered_map<std::string, std::vector<SheetRule>> rules_;  // by Selector::key()
  /// By the text of the `style` attribute, which editors repeat on element after element.
  std::unordered_map<std::string_view, Block> inline_styles_;
};

}  // namespace vecdoom::svg
