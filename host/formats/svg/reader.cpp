#include "formats/svg/reader.hpp"

#include <2geom/transforms.h>

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "formats/svg/shapes.hpp"
#include "formats/svg/style.hpp"
#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

// Clones of clones can make a small file endless.
constexpr int kDeepestNesting = 64;
constexpr size_t kMostVisits = 50'000;
constexpr size_t kMostPoints = 10'000;

/// What an element takes over from the groups around it.
struct Context {
  Geom::Affine transform;
  Style style;
  float opacity = 1;
  std::vector<std::string> labels;
  int depth = 0;
};

bool draws_nothing(std::string_view tag) {
  static const std::set<std::string_view> kTags = {
      "",     "clipPath", "defs",    "desc",           "filter", "linearGradient", "marker",
      "mask", "metadata", "pattern", "radialGradient", "script", "style",          "title"};
  return kTags.contains(tag) || tag.find(':') != std::string_view::npos;
}

class Reader {
 public:
  Reader(const std::filesystem::path& file, const WarningSink& warn)
      : name_(file.string()),
        warn_(warn),
        root_(load(read_file(file))),
        styles_(root_, [&](const std::string& problem) { warn(name_ + ": " + problem); }) {}

  std::vector<Element> read(Size page) && {
    visit(root_, {.transform = onto(page)});
    if (is_too_complex()) {
      fail("{}: it has over {} points or {} elements; simplify its paths", name_, kMostPoints,
           kMostVisits);
    }
    return std::move(elements_);
  }

 private:
  pugi::xml_node load(const std::string& text) {
    for (size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\n') line_ends_.push_back(static_cast<ptrdiff_t>(i));
    }
    const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
    if (!result) fail("{}: not an SVG file: {}", line_at(result.offset), result.description());
    if (!document_.child("svg")) fail("{}: not an SVG file: it has no <svg> element", name_);
    return document_.child("svg");
  }

  std::string line_at(ptrdiff_t offset) const {
    return fmt::format("{}:{}", name_,
                       std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
  }

  std::string place_of(pugi::xml_node node) const {
    const std::string_view id = node.attribute("id").value();
    return fmt::format("{}: <{}{}>", line_at(node.offset_debug()), node.name(),
                       id.empty() ? "" : fmt::format(" id=\"{}\"", id));
  }

  /// The viewBox, or else the width and height, or else one unit to a texel.
  std::vector<double> view_box(Size page) const try {
    std::vector<double> box = parse_numbers(root_.attribute("viewBox").value());
    if (box.empty()) {
      box = {0, 0, parse_length(root_.attribute("width").as_string("100%"), page.width),
             parse_length(root_.attribute("height").as_string("100%"), page.height)};
    }
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) fail("it has no area");
    return box;
  } catch (const Error& error) {
    fail("{}: cannot tell the page's size: {}", place_of(root_), error.what());
  }

  Geom::Affine onto(Size page) {
    const std::vector<double> box = view_box(page);
    viewport_ = {box[2], box[3]};
    const Geom::Scale scale(page.width / box[2], page.height / box[3]);
    if (std::abs(scale[0] / scale[1] - 1) > 0.02) {
      warn_(fmt::format("{}: its page of {:g}x{:g} is stretched to the picture's {}x{}", name_,
                        box[2], box[3], page.width, page.height));
    }
    return Geom::Translate(-box[0], -box[1]) * scale;
  }

  bool is_too_complex() const { return visits_ > kMostVisits || points_ > kMostPoints; }

  void warn(pugi::xml_node node, std::string_view problem) {
    const std::string message = fmt::format("{} {}", place_of(node), problem);
    if (warned_.insert(message).second) warn_(message);
  }

  void visit(pugi::xml_node node, Context context) try {
    ++visits_;
    const std::string_view tag = node.name();
    const std::string_view label = node.attribute("inkscape:label").value();
    if (is_too_complex() || draws_nothing(tag) || label == kGuideLabel) return;
    if (++context.depth > kDeepestNesting) fail("it is nested too deeply, or is its own clone");

    context.style = styles_.of(node, context.style);
    context.opacity *= opacity_of(context.style, "opacity");
    if (value_of(context.style, "display") == "none" || context.opacity == 0) return;
    context.transform = parse_transform(node.attribute("transform").value()) * context.transform;
    context.labels.emplace_back(label.empty() ? node.attribute("id").value() : label);
    warn_of_effects(node, context.style);

    if (tag == "use") {
      visit_clone(node, context);
    } else if (node == root_ || tag == "g" || tag == "a" || tag == "switch" || tag == "symbol") {
      for (const pugi::xml_node child : node.children()) {
        if (std::string_view(child.name()) != "symbol") visit(child, context);
      }
    } else if (const std::optional<std::string> data = path_data_of(node, viewport_)) {
      add_element(node, *data, context);
    } else if (tag == "text" || tag == "flowRoot") {
      fail("convert it with Path > Object to Path");
    } else {
      fail("only paths and shapes can be drawn");
    }
  } catch (const Error& error) {
    warn(node, fmt::format("is left out: {}", error.what()));
  }

  void warn_of_effects(pugi::xml_node node, const Style& style) {
    for (const char* effect : {"clip-path", "mask", "filter", "stroke-dasharray", "marker",
                               "marker-start", "marker-mid", "marker-end"}) {
      if (value_of(style, effect, "none") != "none")
        warn(node, fmt::format("is drawn without its {}", effect));
    }
  }

  void visit_clone(pugi::xml_node node, Context context) {
    const pugi::xml_node original = styles_.linked_from(node);
    if (!original) fail("its original is not in this file");
    if (original.attribute("viewBox")) fail("its original has a viewBox; unlink the clone");
    context.transform =
        Geom::Translate(length_of(node, "x", viewport_.x()), length_of(node, "y", viewport_.y())) *
        context.transform;
    visit(original, std::move(context));
  }

  void add_element(pugi::xml_node node, const std::string& data, const Context& context) {
    if (value_of(context.style, "visibility", "visible") != "visible") return;
    Element element{.lines = flatten(data, context.transform),
                    .stroke = styles_.paint(context.style, "stroke"),
                    .fill = styles_.paint(context.style, "fill"),
                    .labels = context.labels,
                    .place = place_of(node)};
    if (std::string_view(node.name()) == "line") element.fill.reset();
    if (element.lines.empty() || !(element.stroke || element.fill)) return;
    if (element.stroke) element.stroke->opacity *= context.opacity;
    if (element.fill) element.fill->opacity *= context.opacity;
    if (const std::string_view weight = value_of(context.style, "data-weight"); !weight.empty())
      element.weight = parse_length(weight, 1);
    for (const Polyline& line : element.lines) points_ += line.size();
    elements_.push_back(std::move(element));
  }

  std::string name_;
  const WarningSink& warn_;
  std::vector<ptrdiff_t> line_ends_;
  pugi::xml_document document_;
  pugi::xml_node root_;
  Styles styles_;
  Geom::Point viewport_;
  std::set<std::string> warned_;
  size_t visits_ = 0;
  size_t points_ = 0;
  std::vector<Element> elements_;
};

}  // namespace

std::vector<Element> read(const std::filesystem::path& file, Size page, const WarningSink& warn) {
  return Reader(file, warn).read(page);
}

}  // namespace vecdoom::svg
