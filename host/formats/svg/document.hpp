#pragma once

#include <filesystem>
#include <map>
#include <pugixml.hpp>
#include <string>
#include <vector>

namespace vecdoom::svg {

/// An SVG file as a tree, with XML's ways of saying one thing reduced to one. Entities are
/// expanded. SVG's elements have no prefix and all others have one. The attributes of XLink and of
/// the editors have their usual prefixes.
class Document {
 public:
  /// Throws an Error if the file is no SVG.
  explicit Document(const std::filesystem::path& file);

  const std::string& name() const { return name_; }
  pugi::xml_node root() const { return tree_.document_element(); }

  /// In the file's order.
  const std::vector<pugi::xml_node>& elements() const { return elements_; }

  /// File, line, tag and id, for messages.
  std::string place_of(pugi::xml_node element) const;

  /// The element that "#id" names, if any.
  pugi::xml_node find(std::string_view reference) const;

  /// The element that an `href` names within the file, if any.
  pugi::xml_node linked_from(pugi::xml_node element) const;

 private:
  std::string line_at(ptrdiff_t offset) const;

  std::string name_;
  std::vector<ptrdiff_t> line_ends_;
  pugi::xml_document tree_;
  std::vector<pugi::xml_node> elements_;
  std::map<pugi::xml_node, ptrdiff_t> offsets_;  // pugixml forgets them when it renames an element
  std::map<std::string_view, pugi::xml_node> by_id_;
};

/// What the editor's list of layers and objects calls this element.
std::string label_of(pugi::xml_node element);

}  // namespace vecdoom::svg
