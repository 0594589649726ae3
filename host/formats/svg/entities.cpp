#include "formats/svg/entities.hpp"

#include <cstring>
#include <map>
#include <string>

#include "base/error.hpp"
#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

class Entities {
 public:
  explicit Entities(std::string_view doctype) {
    constexpr std::string_view kKeyword = "<!ENTITY";
    for (size_t at = doctype.find("<!"); at != kNowhere; at = doctype.find("<!", at + 1)) {
      if (doctype.substr(at).starts_with("<!--")) at = doctype.find("-->", at);
      if (at == kNowhere) break;
      if (!doctype.substr(at).starts_with(kKeyword)) continue;
      const size_t open = doctype.find_first_of("\"'", at);
      const size_t close = open == kNowhere ? open : doctype.find(doctype[open], open + 1);
      if (close == kNowhere) break;
      // The name of an external or a parameter entity comes out with a space, and is never used.
      at += kKeyword.size();
      values_.emplace(trimmed(doctype.substr(at, open - at)),
                      doctype.substr(open + 1, close - open - 1));
      at = close;
    }
  }

  std::string expanded(std::string_view text, int depth = 0) {
    constexpr int kDeepest = 16;
    constexpr size_t kMostGrowth = 4 << 20;
    constexpr size_t kLongestName = 256;
    if (depth > 0) growth_ += text.size() + 1;
    if (depth > kDeepest || growth_ > kMostGrowth) fail("its entities expand without end");
    std::string result;
    for (size_t at = 0; at < text.size(); ++at) {
      const std::string_view ahead = text[at] == '&' ? text.substr(at + 1, kLongestName) : "";
      const auto found = values_.find(ahead.substr(0, ahead.find(';')));
      if (ahead.empty() || found == values_.end()) {
        result += text[at];
      } else {
        result += expanded(found->second, depth + 1);
        at += found->first.size() + 1;
      }
    }
    return result;
  }

 private:
  static constexpr size_t kNowhere = std::string_view::npos;

  std::map<std::string_view, std::string_view> values_;
  size_t growth_ = 0;
};

/// An entity between tags may stand for whole elements.
void replace_text(pugi::xml_node text, const std::string& markup) {
  pugi::xml_document parsed;
  const pugi::xml_parse_result result =
      parsed.load_string(markup.c_str(), pugi::parse_default | pugi::parse_fragment);
  if (!result) {
    text.set_value(markup.c_str());
    return;
  }
  for (const pugi::xml_node part : parsed.children()) text.parent().insert_copy_before(part, text);
  text.set_value("");
}

}  // namespace

void expand_entities(pugi::xml_document& document) {
  const pugi::xml_node doctype =
      document.find_child([](pugi::xml_node node) { return node.type() == pugi::node_doctype; });
  if (!doctype) return;
  Entities entities(doctype.value());
  for (const pugi::xpath_node& found : document.select_nodes("//text()[contains(., '&')]")) {
    if (found.node().type() == pugi::node_pcdata)
      replace_text(found.node(), entities.expanded(found.node().value()));
  }
  for (const pugi::xpath_node& found : document.select_nodes("//*")) {
    for (pugi::xml_attribute attribute : found.node().attributes()) {
      if (std::strchr(attribute.value(), '&') != nullptr)
        attribute.set_value(entities.expanded(attribute.value()).c_str());
    }
  }
}

}  // namespace vecdoom::svg
