#include <algorithm>

#include "base/numbered_files.hpp"
#include "base/tic.hpp"
#include "outputs/beam/budgets.hpp"
#include "outputs/beam/outputs.hpp"

namespace vecdoom::beam {
namespace {

constexpr float kMarginMm = 10;
constexpr float kPenWidthMm = 0.3F;

struct PlotterPen {
  std::string_view name;
  std::string_view ink;
};

/// From light to dark, which is the order that keeps the pens' tips clean.
constexpr std::array<PlotterPen, 6> kPens = {{{"orange", "#e08000"},
                                              {"green", "#108020"},
                                              {"red", "#d01010"},
                                              {"brown", "#704018"},
                                              {"blue", "#1040c0"},
                                              {"black", "#000000"}}};

/// White and cream would not show on paper, so they take the black pen.
size_t pen_for(Rgb color) {
  constexpr std::array<std::string_view, kHueCount> kPenOfHue = {
      "black", "blue",   "blue",  "blue", "green", "green", "orange", "black",
      "brown", "orange", "brown", "red",  "red",   "blue",  "green"};
  const std::string_view name = kPenOfHue[static_cast<size_t>(nearest_hue(color))];
  return std::ranges::find(kPens, name, &PlotterPen::name) - kPens.begin();
}

class PlotFolder final : public Recording {
 public:
  PlotFolder(std::filesystem::path folder, const BeamSettings& settings)
      : files_(std::move(folder), ".svg"), settings_(settings) {
    const BeamPoint extent = Axes{.swap = settings.axes.swap}(kTopRight * 2);
    width_mm_ = std::min((settings.paper.width - 2 * kMarginMm) / extent.x,
                         (settings.paper.height - 2 * kMarginMm) / extent.y);
  }

  Profile profile() const override { return beam_profile({}); }
  int frame_rate() const override { return settings_.refresh.value_or(kTicsPerSecond); }

  void present(const VectorList& list) override {
    VectorList blank = list;
    blank.vectors.clear();
    std::vector<VectorList> by_pen(kPens.size(), blank);
    // Pens are chosen without the tint, which would give the whole page to one pen.
    const Palette palette = display_palette();
    for (const Vector& vector : list.vectors)
      by_pen[pen_for(palette[vector.color])].vectors.push_back(vector);

    std::string svg = fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" )"
                                  R"(xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" )"
                                  R"(width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}">)"
                                  "\n",
                                  settings_.paper.width, settings_.paper.height);
    for (size_t pen = 0; pen < kPens.size(); ++pen) svg += layer(pen, by_pen[pen]);
    files_.write(frames_++, svg + "</svg>\n");
  }

  void finish() override { files_.commit(); }

  // Without a commit, the pages stay and replace no earlier ones.
  void finish_early() override {}

 private:
  /// Plotting software takes a label's leading number as the pen's.
  std::string layer(size_t pen, const VectorList& list) const {
    std::string paths;
    for (const Move& move : plan_path(list, kPenWidthMm / width_mm_, Order::nearest)) {
      if (!move.is_lit()) paths += paths.empty() ? "<path d=\"M" : "\"/>\n<path d=\"M";
      const BeamPoint at = settings_.axes(move.to) * width_mm_;
      paths += fmt::format(" {:.2f},{:.2f}", settings_.paper.width / 2.0 + at.x,
                           settings_.paper.height / 2.0 - at.y);
    }
    if (paths.empty()) return {};
    return fmt::format(
        R"(<g inkscape:groupmode="layer" inkscape:label="{0} {1}" id="pen{0}" fill="none" )"
        R"(stroke="{2}" stroke-width="{3}" stroke-linecap="round" stroke-linejoin="round">)"
        "\n{4}\"/>\n</g>\n",
        pen + 1, kPens[pen].name, kPens[pen].ink, kPenWidthMm, paths);
  }

  NumberedFiles files_;
  BeamSettings settings_;
  float width_mm_;  // of the picture
  size_t frames_ = 0;
};

}  // namespace

std::unique_ptr<Recording> record_plots(const std::filesystem::path& folder,
                                        const BeamSettings& settings) {
  return std::make_unique<PlotFolder>(folder, settings);
}

}  // namespace vecdoom::beam
