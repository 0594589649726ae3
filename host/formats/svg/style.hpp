#pragma once

#include <deque>
#include <map>

#include "formats/svg/document.hpp"
#include "formats/svg/reader.hpp"
#include "formats/svg/sheet.hpp"

namespace vecdoom::svg {

/// Values by property. They point into the Document and its Styles.
using Style = std::map<std::string_view, std::string_view>;

std::string_view value_of(const Style& style, std::string_view property,
                          std::string_view otherwise = {});

/// A property such as `stroke-opacity`, from 0 to 1.
float opacity_of(const Style& style, std::string_view property);

/// The CSS cascade of one document.
class Styles {
 public:
  /// Warns of the selectors that it does not know.
  Styles(const Document& document, const WarningSink& warn);

  Style of(pugi::xml_node element, const Style& parent) const;

  /// The `fill` or `stroke`. A gradient counts as its first colour.
  std::optional<Paint> paint(const Style& style, const std::string& property) const;

 private:
  /// A declaration that applies to an element. Of equal ranks the later wins.
  struct Candidate {
    const Declaration* declaration;
    bool is_inline;
    std::array<int, 3> specificity;

    auto rank() const { return std::tuple(declaration->important, is_inline, specificity); }
  };

  void apply(const Rule& rule, const WarningSink& warn);
  pugi::xml_node first_stop(std::string_view url) const;

  const Document& document_;
  std::deque<Rule> rules_;
  std::map<pugi::xml_node, std::vector<Candidate>> candidates_;  // the winners last
};

}  // namespace vecdoom::svg
