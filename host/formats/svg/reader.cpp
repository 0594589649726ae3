#include "formats/svg/reader.hpp"

#include <2geom/transforms.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "base/log.hpp"
#include "formats/svg/document.hpp"
#include "formats/svg/shapes.hpp"
#include "formats/svg/style.hpp"
#include "formats/svg/values.hpp"
#include "formats/svg/view_box.hpp"

namespace vecdoom::svg {
namespace {

// Clones of clones can make a small file endless.
constexpr int kDeepestNesting = 64;
constexpr size_t kMostVisits = 50'000;

/// What an element takes over from the groups around it.
struct Context {
  Geom::Affine transform;
  Geom::Point viewport;  // what percentages are of
  std::vector<ClipRect> clips;
  Style style;
  float opacity = 1;
  std::vector<std::string> labels;
  int depth = 0;
};

size_t steps_to_copy(const Context& context) {
  size_t steps = (context.style.size() + context.clips.size()) * WorkLimit::kNode;
  for (const std::string& label : context.labels)
    steps += WorkLimit::kLabel + label.size() * WorkLimit::kByte;
  return steps;
}

size_t count_points(const std::vector<Polyline>& lines) {
  size_t points = 0;
  for (const Polyline& line : lines) points += line.size();
  return points;
}

bool draws_nothing(pugi::xml_node node) {
  static const std::set<std::string_view> kTags = {
      "clipPath", "defs",    "desc",           "filter", "linearGradient", "marker", "mask",
      "metadata", "pattern", "radialGradient", "script", "style",          "title",  "view"};
  const std::string_view tag = node.name();
  return kTags.contains(tag) || tag.find(':') != std::string_view::npos;
}

/// We have no extensions, and read English.
bool meets_conditions(pugi::xml_node node) {
  const auto is_english = [](std::string_view tag) {
    return tag == "en" || tag.starts_with("en-");
  };
  return !node.attribute("requiredExtensions") &&
         std::ranges::any_of(split(node.attribute("systemLanguage").as_string("en"), ","),
                             is_english);
}

Geom::Affine transform_of(const Context& context) {
  const Geom::Affine transform = parse_transform(value_of(context.style, "transform"));
  if (transform.isIdentity(0)) return transform;
  Geom::Point origin;
  const auto words = split(value_of(context.style, "transform-origin", "0 0"), " ");
  for (const Geom::Dim2 axis : {Geom::X, Geom::Y}) {
    const auto says = [&](const char* x, const char* y) {
      return std::ranges::count(words, axis == Geom::X ? x : y) > 0;
    };
    const std::string_view word = axis < words.size() ? words[axis] : "50%";
    const double whole = context.viewport[axis];
    origin[axis] = std::isalpha(uint8_t(word.front()))
                       ? whole / 2 * (1 - says("left", "top") + says("right", "bottom"))
                       : parse_length(word, whole);
  }
  return Geom::Translate(-origin) * transform * Geom::Translate(origin);
}

/// Sets up the coordinates within a <symbol> or an inner <svg>. A clone's size overrides its own.
void enter_viewport(pugi::xml_node node, pugi::xml_node clone, Context& context) {
  const auto extent = [&](const char* name, double whole) {
    return parse_length(clone.attribute(name).as_string(node.attribute(name).as_string("100%")),
                        whole);
  };
  const Geom::Point outer = context.viewport;
  const Geom::Point size(extent("width", outer.x()), extent("height", outer.y()));
  if (size.x() <= 0 || size.y() <= 0) fail("it has no area");
  const Geom::Rect viewport = Geom::Rect::from_xywh(
      {length_of(node, "x", outer.x()), length_of(node, "y", outer.y())}, size);
  const std::optional<Geom::Rect> box = parse_view_box(node.attribute("viewBox").value());

  // A symbol that has been given no size is a plain group, and often lies around its origin.
  const bool has_size = box || clone.attribute("width") || node.attribute("width");
  const std::string_view overflow = value_of(context.style, "overflow");
  if (has_size && overflow != "visible" && overflow != "auto")
    context.clips.push_back({viewport, context.transform});
  const Geom::Rect inner = box.value_or(Geom::Rect({0, 0}, size));
  context.transform =
      view_box_transform(inner, viewport, node.attribute("preserveAspectRatio").value()) *
      context.transform;
  context.viewport = inner.dimensions();
}

class Reader {
 public:
  Reader(const std::filesystem::path& file, const WarningSink& warn, ReadOptions options)
      : warn_(without_flooding(warn)),
        options_(options),
        document_(file),
        work_(document_.file_bytes()),
        styles_(document_, work_, warn_) {}

  std::vector<Element> read(Size page) && {
    work_.spend(document_.steps_to_read(document_.root()));
    const Geom::Rect box = page_box(page);
    const double stretch = page.width / box.width() * box.height() / page.height;
    if (!options_.keeps_shape && std::abs(stretch - 1) > 0.02) {
      warn_(fmt::format("{}: its page of {:g}x{:g} is stretched to the picture's {}x{}",
                        document_.name(), box.width(), box.height(), page.width, page.height));
    }
    const Geom::Rect target(0, 0, page.width, page.height);
    visit(document_.root(),
          {.transform = view_box_transform(box, target, options_.keeps_shape ? "" : "none"),
           .viewport = box.dimensions()});
    if (is_too_complex()) {
      fail("{}: it has over {} points or {} elements; simplify its paths", document_.name(),
           options_.most_points, kMostVisits);
    }
    return std::move(elements_);
  }

 private:
  /// The viewBox, or else the width and height, or else one unit to a texel.
  Geom::Rect page_box(Size page) const try {
    const pugi::xml_node root = document_.root();
    if (const auto box = parse_view_box(root.attribute("viewBox").value())) return *box;
    const Geom::Point size(parse_length(root.attribute("width").as_string("100%"), page.width),
                           parse_length(root.attribute("height").as_string("100%"), page.height));
    if (size.x() <= 0 || size.y() <= 0) fail("it has no area");
    return {{0, 0}, size};
  } catch (const Error& error) {
    fail("{}: cannot tell the page's size: {}", document_.place_of(document_.root()), error.what());
  }

  bool is_too_complex() const { return visits_ > kMostVisits || points_ > options_.most_points; }

  void warn(pugi::xml_node node, std::string_view problem) {
    work_.spend(WorkLimit::kWarning);
    warn_(fmt::format("{} {}", document_.place_of(node), problem));
  }

  /// `clone` is the <use> that led here, if one did.
  void visit(pugi::xml_node node, const Context& outer, pugi::xml_node clone = {}) try {
    ++visits_;
    if (is_too_complex()) return;
    work_.spend(document_.steps_to_read(node) + steps_to_copy(outer));
    if (draws_nothing(node) || !meets_conditions(node)) return;
    Context context = outer;
    if (++context.depth > kDeepestNesting) fail("it is nested too deeply, or is its own clone");
    context.labels.push_back(label_of(node));
    // "Original" is also a natural id for what a clone copies.
    if (context.labels.back() == kGuideLabel && (!clone || node.attribute("inkscape:label")))
      return;

    context.style = styles_.of(node, context.style);
    context.opacity *= opacity_of(context.style, "opacity");
    if (value_of(context.style, "display") == "none" || context.opacity == 0) return;
    context.transform = transform_of(context) * context.transform;
    warn_of_effects(node, context.style);

    const std::string_view tag = node.name();
    if (tag == "use") {
      visit_clone(node, context);
    } else if (tag == "g" || tag == "a" || tag == "switch" || node == document_.root()) {
      visit_children(node, context);
    } else if (tag == "svg" || tag == "symbol") {
      enter_viewport(node, clone, context);
      visit_children(node, context);
    } else if (const std::optional<std::string> data = path_data_of(node, context.viewport)) {
      add_element(node, *data, context);
    } else if (tag == "text" || tag == "flowRoot") {
      fail("convert it with Path > Object to Path");
    } else {
      fail("only paths and shapes can be drawn");
    }
  } catch (const Error& error) {
    warn(node, fmt::format("is left out: {}", error.what()));
  }

  void visit_children(pugi::xml_node node, const Context& context) {
    const bool takes_one = std::string_view(node.name()) == "switch";
    for (const pugi::xml_node child : node.children()) {
      if (is_too_complex()) return;
      if (child.type() != pugi::node_element || std::strcmp(child.name(), "symbol") == 0) continue;
      visit(child, context);
      if (takes_one && !draws_nothing(child) && meets_conditions(child)) return;
    }
  }

  void visit_clone(pugi::xml_node node, Context context) {
    const pugi::xml_node original = document_.linked_from(node);
    if (!original) fail("its original is not in this file");
    context.transform = Geom::Translate(length_of(node, "x", context.viewport.x()),
                                        length_of(node, "y", context.viewport.y())) *
                        context.transform;
    visit(original, context, node);
  }

  void warn_of_effects(pugi::xml_node node, const Style& style) {
    for (const char* effect : {"clip-path", "mask", "filter", "stroke-dasharray", "marker",
                               "marker-start", "marker-mid", "marker-end"}) {
      if (value_of(style, effect, "none") != "none")
        warn(node, fmt::format("is drawn without its {}", effect));
    }
    if (style.contains("transform") && value_of(style, "transform-box", "view-box") != "view-box")
      warn(node, "is drawn without its transform-box");
  }

  void add_element(pugi::xml_node node, const std::string& data, const Context& context) {
    if (value_of(context.style, "visibility", "visible") != "visible") return;
    Element element{.stroke = styles_.paint(context.style, "stroke"),
                    .fill = styles_.paint(context.style, "fill"),
                    .labels = context.labels,
                    .place = document_.place_of(node)};
    if (std::string_view(node.name()) == "line") element.fill.reset();
    if (!element.stroke && !element.fill) return;
    element.lines = flatten(data, context.transform, work_);
    for (const ClipRect& clip : context.clips) {
      work_.spend(count_points(element.lines) * WorkLimit::kClippedPoint);
      element.lines = clipped(element.lines, clip);
    }
    if (element.lines.empty()) return;
    if (element.stroke) element.stroke->opacity *= context.opacity;
    if (element.fill) element.fill->opacity *= context.opacity;
    if (const std::string_view weight = value_of(context.style, "data-weight"); !weight.empty())
      element.weight = parse_length(weight, 1);
    points_ += count_points(element.lines);
    elements_.push_back(std::move(element));
  }

  WarningSink warn_;
  ReadOptions options_;
  Document document_;
  WorkLimit work_;
  Styles styles_;
  size_t visits_ = 0;
  size_t points_ = 0;
  std::vector<Element> elements_;
};

}  // namespace

std::vector<Element> read(const std::filesystem::path& file, Size page, const WarningSink& warn,
                          ReadOptions options) try {
  return Reader(file, warn, options).read(page);
} catch (const WorkLimit::Exceeded&) {
  fail(
      "{}: its paths, clones and styles are too much work to read, counting those that do not "
      "show; simplify it",
      file.string());
}

}  // namespace vecdoom::svg
