// measure_beam_paths LISTS: how well and how fast a file of vector lists is planned for a beam.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <map>

#include "outputs/beam/dvg_words.hpp"
#include "protocol/files.hpp"

namespace {

using namespace vecdoom;

/// For each line, by its middle: how much of the frame's lit length comes before it.
using Moments = std::vector<std::pair<beam::BeamPoint, float>>;

Moments moments_of(const beam::BeamPath& path) {
  const float whole = travel_of(path).lit;
  Moments moments;
  float drawn = 0;
  for (size_t i = 1; i < path.size(); ++i) {
    if (!path[i].is_lit()) continue;
    moments.emplace_back((path[i - 1].to + path[i].to) * 0.5F, drawn / whole);
    drawn += length(path[i].to - path[i - 1].to);
  }
  return moments;
}

/// The share of lines that come over a quarter of a frame from the nearest line of the frame
/// before.
double share_shifted(const Moments& before, const Moments& now) {
  if (before.empty() || now.empty()) return 0;
  const auto has_shifted = [&](const auto& line) {
    const auto squared = [&](const auto& old) {
      return dot(old.first - line.first, old.first - line.first);
    };
    return std::abs(std::ranges::min_element(before, {}, squared)->second - line.second) > 0.25F;
  };
  return double(std::ranges::count_if(now, has_shifted)) / double(now.size());
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) fail("usage: measure_beam_paths LISTS");
  std::map<std::string, std::vector<double>> figures;
  std::map<beam::Order, Moments> before;
  protocol::Reader<VectorList>(arguments[1], {}).for_each([&](const VectorList& list) {
    const beam::Travel unplanned = travel_of(beam::unplanned_path(list));
    figures["vectors"].push_back(double(list.vectors.size()));
    figures["lit widths"].push_back(unplanned.lit);
    figures["unplanned: dark widths"].push_back(unplanned.dark);
    for (const beam::Order order : {beam::Order::steady, beam::Order::nearest}) {
      const std::string name = order == beam::Order::steady ? "steady: " : "nearest: ";
      const std::clock_t start = std::clock();
      const beam::BeamPath path = plan_path(list, beam::kDvgBridge, order);
      figures[name + "CPU ms"].push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
      figures[name + "dark widths"].push_back(travel_of(path).dark);
      figures[name + "jumps"].push_back(double(travel_of(path).jumps));
      Moments moments = moments_of(path);
      figures[name + "% shifted"].push_back(100 * share_shifted(before[order], moments));
      before[order] = std::move(moments);
    }
  });
  fmt::print("{:24}{:>10}{:>10}{:>10}\n", "", "1%", "median", "99%");
  for (auto& [name, values] : figures) {
    std::ranges::sort(values);
    fmt::print("{:24}{:10.2f}{:10.2f}{:10.2f}\n", name, values[values.size() / 100],
               values[values.size() / 2], values[values.size() * 99 / 100]);
  }
} catch (const Error& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
