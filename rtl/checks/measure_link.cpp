// Measures the link on a file of vector lists: size, host time, load, display rate and latency.

#include <cmath>
#include <ctime>
#include <numeric>

#include "base/tic.hpp"
#include "outputs/fpga/icebreaker/load.hpp"
#include "outputs/fpga/link/encoder.hpp"
#include "protocol/files.hpp"
#include "sim/board_port.hpp"

namespace {

using namespace vecdoom;
using Lists = std::vector<VectorList>;

constexpr size_t kMostSimulatedLists = 300;
constexpr size_t kBusyVectors = 4'000;
constexpr double kTicSeconds = 1.0 / kTicsPerSecond;
constexpr double kFrameSeconds = sim::Monitor::kFrameClocks / sim::kClocksPerSecond;
/// Stands for the host's work on a frame and the trip through USB, which are not simulated.
constexpr double kHostSeconds = 0.001;

double processor_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void measure_host(const Lists& lists) {
  fpga::LoadPredictor predictor;
  fpga::LinkEncoder encoder;
  size_t vectors = 0;
  size_t bytes = 0;
  int unfit = 0;
  int peak_active = 0;
  int peak_clocks = 0;
  const double start = processor_seconds();
  for (const VectorList& list : lists) {
    const fpga::Load load = predictor.predict(list.vectors);
    vectors += load.vectors;
    bytes += encoder.encode(list).size();
    unfit += !load.fits();
    peak_active = std::max(peak_active, load.peak_active);
    peak_clocks = std::max(peak_clocks, load.peak_clocks);
  }
  const double microseconds = (processor_seconds() - start) * 1e6;
  fmt::print("{} lists of {} vectors on average; {} do not fit\n", lists.size(),
             vectors / lists.size(), unfit);
  fmt::print("{:.2f} bytes a vector, framing included\n", double(bytes) / double(vectors));
  fmt::print("busiest scanline: {} vectors, {} clocks\n", peak_active, peak_clocks);
  fmt::print("predicting and encoding: {:.1f} us a list\n", microseconds / double(lists.size()));
}

/// The simulated board and its host, on the board's clock.
class Rig {
 public:
  double now() const { return double(board_->clocks()) / sim::kClocksPerSecond; }

  void wait_until(double time) { board_->run(std::lround((time - now()) * sim::kClocksPerSecond)); }

  /// Returns the time of the list's first pixel.
  double show(const VectorList& list) {
    wait_until(now() + kHostSeconds);
    device_->push(list);
    return now() + board_->monitor().clocks_to_first_pixel() / sim::kClocksPerSecond;
  }

 private:
  std::shared_ptr<sim::Board> board_ = std::make_shared<sim::Board>();
  std::unique_ptr<fpga::Device> device_ = fpga::connect(std::make_unique<sim::BoardPort>(board_));
};

void print_latency(const char* how, const std::vector<double>& seconds) {
  const double mean = std::reduce(seconds.begin(), seconds.end()) / double(seconds.size());
  fmt::print("tic to first pixel, {}: mean {:.2f} frames, worst {:.2f}\n", how,
             mean / kFrameSeconds, std::ranges::max(seconds) / kFrameSeconds);
}

/// A list for every video frame, each made from the tics that have come when it is begun.
void measure_every_frame(const Lists& lists) {
  Rig rig;
  const double first_pixel = rig.show(lists.front());
  const double start = processor_seconds();
  double last_pixel = first_pixel;
  double tic = rig.now();
  std::vector<double> latencies;
  for (const VectorList& list : lists) {
    const double begun = rig.now();
    last_pixel = rig.show(list);
    for (; tic <= begun; tic += kTicSeconds) latencies.push_back(last_pixel - tic);
  }
  const double shown_seconds = last_pixel - first_pixel;
  fmt::print("display rate: {:.2f} lists a second\n", double(lists.size()) / shown_seconds);
  print_latency("a list every frame", latencies);
  fmt::print("simulation: {:.1f} video frames a second of processor time\n",
             shown_seconds / kFrameSeconds / (processor_seconds() - start));
}

void measure_every_tic(const Lists& lists) {
  Rig rig;
  double tic = rig.now();
  std::vector<double> latencies;
  for (const VectorList& list : lists) {
    rig.wait_until(tic);
    latencies.push_back(rig.show(list) - tic);
    tic += kTicSeconds;
  }
  print_latency("a list every tic", latencies);
}

/// Evenly spaced lists of the file, few enough to simulate.
Lists sample_of(const Lists& lists) {
  Lists sample;
  const size_t stride = (lists.size() - 1) / kMostSimulatedLists + 1;
  for (size_t i = 0; i < lists.size(); i += stride) sample.push_back(lists[i]);
  return sample;
}

/// Brings each list to kBusyVectors with the vectors of those that follow it.
Lists made_busy(const Lists& lists) {
  Lists busy = lists;
  for (size_t i = 0; i < busy.size(); ++i) {
    std::vector<Vector>& vectors = busy[i].vectors;
    for (size_t step = 1; step <= lists.size() && vectors.size() < kBusyVectors; ++step) {
      std::ranges::copy(lists[(i + step) % lists.size()].vectors, std::back_inserter(vectors));
    }
    vectors.resize(std::min(vectors.size(), kBusyVectors));
  }
  return busy;
}

void measure(const Lists& lists) {
  measure_host(lists);
  const Lists sample = sample_of(lists);
  measure_every_frame(sample);
  measure_every_tic(sample);
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) fail("usage: measure_link LISTS (as written by `vecdoom render --vectors`)");
  Lists lists;
  protocol::Reader<VectorList>(arguments[1], [](const std::string& warning) {
    fmt::print(stderr, "{}\n", warning);
  }).for_each([&](const VectorList& list) { lists.push_back(list); });
  if (lists.empty()) fail("{}: there are no lists in it", arguments[1]);
  measure(lists);
  fmt::print("\n");
  measure(made_busy(sample_of(lists)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
