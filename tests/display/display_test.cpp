#include "display/display.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <semaphore>

#include "base/error.hpp"
#include "base/files.hpp"
#include "display/feeder.hpp"
#include "display/statistics.hpp"
#include "outputs/fpga/icebreaker/model.hpp"
#include "support/scratch.hpp"

namespace vecdoom::display {
namespace {

VectorList list_of_tic(int tic) {
  return {.tic = tic, .vectors = {{0, 0, 300, static_cast<int16_t>(tic % 400), 17}}};
}

}  // namespace

TEST_CASE("a feeder that is held up skips to the newest list") {
  const auto model = fpga::open_model();
  std::binary_semaphore reached(0);
  std::binary_semaphore released(0);
  std::vector<int> tics;
  Feeder feeder(*model, [&](const VectorList& list, const fpga::Shown&) {
    tics.push_back(list.tic);
    if (list.tic != 1) return;
    reached.release();
    released.acquire();
  });

  feeder.offer(list_of_tic(1));
  reached.acquire();
  for (int tic = 2; tic <= 9; ++tic) feeder.offer(list_of_tic(tic));
  released.release();
  feeder.finish();
  CHECK(tics == std::vector{1, 9});
  CHECK(feeder.skipped() == 7);
}

TEST_CASE("a feeder passes on its device's error") {
  const auto model = fpga::open_model();
  Feeder feeder(*model, [](const VectorList&, const fpga::Shown&) {});
  feeder.offer({.size = {100, 100}});
  CHECK(test::refusal([&] { feeder.finish(); }) == test::Mentions{"100x100"});
}

TEST_CASE("a headless display") {
  const test::ScratchFolder folder;
  const auto model = fpga::open_model();
  std::atomic<bool> stopped = false;
  int tic = 0;
  int last_tic = INT32_MAX;
  const Feed feed{.next_list = [&]() -> std::optional<VectorList> {
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                    if (stopped || tic == last_tic) return std::nullopt;
                    return list_of_tic(++tic);
                  },
                  .stop = [&] { stopped = true; }};
  DisplayOptions options{.headless = true, .png = folder / "pictures"};

  SUBCASE("writes just the frames asked for") {
    options.frames = 3;
    CHECK(run_display(*model, feed, options).shown == 3);
    CHECK(exists(numbered_file(options.png, 2, ".png")));
    CHECK(!exists(numbered_file(options.png, 3, ".png")));
  }
  SUBCASE("accounts for every list of a feed that ends") {
    last_tic = 20;
    const DisplayTotals totals = run_display(*model, feed, options);
    CHECK(totals.shown + totals.skipped == 20);
  }
  SUBCASE("stops when it cannot write") {
    options.png = folder.write("a file", "");
    CHECK(test::refusal([&] { run_display(*model, feed, options); }) == test::Mentions{"a file"});
  }
}

TEST_CASE("statistics go first in a list, which still fits its device") {
  const fpga::DeviceLimits limits{.max_vectors = 2000};
  VectorList list;
  for (int i = 0; i < limits.max_vectors; ++i) {
    const auto y = static_cast<int16_t>(i % 480);
    list.vectors.push_back({400, y, 404, y, 17, VectorKind::wall});
  }
  StatisticsPanel(limits).draw_onto(list, {.times = StageTimes{}}, StatisticsPanel::Clock::now());
  CHECK(list.vectors.front().kind == VectorKind::hud);
  CHECK(list.vectors.back().kind == VectorKind::wall);
  CHECK(fpga::LoadPredictor(limits).predict(list.vectors).fits());
}

}  // namespace vecdoom::display
