#include "formats/svg/namespaces.hpp"

#include <map>
#include <string>
#include <vector>

namespace vecdoom::svg {
namespace {

std::string_view prefix_of(std::string_view name) {
  const size_t colon = name.find(':');
  return colon == std::string_view::npos ? "" : name.substr(0, colon);
}

/// What a prefix stands for.
struct Namespace {
  bool is_declared = false;
  bool is_svg = false;
  std::string_view usual_prefix;  // empty if we read none of its attributes
};

/// The declarations that hold at one place in the tree. An element adds its own and takes them back
/// at its end, so nesting costs no more than the declarations themselves.
class Scope {
 public:
  /// Files written by hand omit or misspell SVG's namespace, so the root's own counts as well.
  explicit Scope(pugi::xml_node root) {
    const std::string prefix(prefix_of(root.name()));
    roots_uri_ = root.attribute((prefix.empty() ? "xmlns" : "xmlns:" + prefix).c_str()).value();
  }

  void enter(pugi::xml_node element) {
    while (!open_.empty() && open_.back().element != element.parent()) leave();
    open_.push_back({element, hidden_.size()});
    for (const pugi::xml_attribute attribute : element.attributes()) {
      const std::string_view name = attribute.name();
      if (name != "xmlns" && prefix_of(name) != "xmlns") continue;
      Namespace& bound = bindings_[name == "xmlns" ? "" : local_name(name)];
      hidden_.emplace_back(&bound, bound);
      bound = namespace_named(attribute.value());
    }
  }

  Namespace find(std::string_view prefix) const {
    const auto found = bindings_.find(prefix);
    return found == bindings_.end() ? Namespace() : found->second;
  }

 private:
  struct OpenElement {
    pugi::xml_node element;
    size_t hidden_before = 0;
  };

  void leave() {
    for (; hidden_.size() > open_.back().hidden_before; hidden_.pop_back())
      *hidden_.back().first = hidden_.back().second;
    open_.pop_back();
  }

  Namespace namespace_named(std::string_view uri) const {
    static const std::map<std::string_view, std::string_view> kUsualPrefixes = {
        {"http://www.w3.org/1999/xlink", "xlink:"},
        {"http://www.inkscape.org/namespaces/inkscape", "inkscape:"},
        {"http://www.serif.com/", "serif:"},
        {"http://vectornator.io", "vectornator:"}};
    const auto usual = kUsualPrefixes.find(uri);
    return {.is_declared = !uri.empty(),
            .is_svg = uri == "http://www.w3.org/2000/svg" || uri == roots_uri_,
            .usual_prefix = usual == kUsualPrefixes.end() ? "" : usual->second};
  }

  std::string_view roots_uri_;
  std::map<std::string_view, Namespace> bindings_;  // by prefix, with the default one under ""
  std::vector<std::pair<Namespace*, Namespace>> hidden_;  // each binding, and what it was before
  std::vector<OpenElement> open_;
};

}  // namespace

std::string_view local_name(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

void resolve_namespaces(std::span<const pugi::xml_node> elements) {
  Scope scope(elements.front());
  for (pugi::xml_node element : elements) {
    scope.enter(element);
    const std::string_view prefix = prefix_of(element.name());
    const Namespace space = scope.find(prefix);
    const bool is_svg = space.is_declared ? space.is_svg : prefix.empty() || prefix == "svg";
    element.set_name(
        std::string(is_svg ? "" : "foreign:").append(local_name(element.name())).c_str());

    for (pugi::xml_attribute attribute : element.attributes()) {
      const std::string_view own = prefix_of(attribute.name());
      if (own.empty() || own == "xmlns") continue;
      if (std::string usual(scope.find(own).usual_prefix); !usual.empty())
        attribute.set_name(usual.append(local_name(attribute.name())).c_str());
    }
  }
}

}  // namespace vecdoom::svg
