#include "display/display.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <semaphore>

#include "base/error.hpp"
#include "base/files.hpp"
#include "display/feeder.hpp"
#include "display/statistics.hpp"
#include "outputs/fpga/fpga_output.hpp"
#include "outputs/fpga/load.hpp"
#include "outputs/fpga/model.hpp"
#include "outputs/fpga/profile.hpp"
#include "support/scratch.hpp"

namespace vecdoom::display {
namespace {

VectorList list_of_tic(int tic) {
  return {.tic = tic, .vectors = {{0, 0, 300, static_cast<int16_t>(tic % 400), 17}}};
}

std::unique_ptr<Output> open_model(const std::string& name, const Audience& audience) {
  if (name == "missing") fail("it is not plugged in");
  const fpga::DeviceLimits limits{.size = name == "model" ? kDisplaySize : kDoomSize};
  return fpga::as_output(fpga::open_model(limits), audience.preview);
}

/// Holds up the first list until it is released.
struct SlowOutput : Output {
  Profile profile() const override { return {}; }
  void present(const VectorList& list) override {
    tics.push_back(list.tic);
    if (list.tic != 1) return;
    reached.release();
    released.acquire();
  }

  std::binary_semaphore reached{0};
  std::binary_semaphore released{0};
  std::vector<int> tics;
};

}  // namespace

TEST_CASE("a feeder that is held up skips to the newest list") {
  SlowOutput output;
  Feeder feeder(output);
  feeder.offer(list_of_tic(1));
  output.reached.acquire();
  for (int tic = 2; tic <= 9; ++tic) feeder.offer(list_of_tic(tic));
  output.released.release();
  feeder.finish();
  CHECK(output.tics == std::vector{1, 9});
  CHECK(feeder.skipped() == 7);
}

TEST_CASE("a feeder passes over lists while its output is busy, and then asks for the newest") {
  SlowOutput output;
  std::binary_semaphore asked{0};
  Feeder feeder(
      output, SIZE_MAX, [](VectorList&) {}, [&] { asked.release(); });
  const auto well_before = Feeder::Clock::now() - std::chrono::seconds(1);
  CHECK(!feeder.passes_over(well_before));
  feeder.offer(list_of_tic(1));
  output.reached.acquire();
  CHECK(!feeder.passes_over(Feeder::Clock::now()));
  for (int tic = 2; tic <= 4; ++tic) CHECK(feeder.passes_over(well_before));
  output.released.release();

  REQUIRE(asked.try_acquire_for(std::chrono::minutes(1)));
  CHECK(!feeder.passes_over(well_before));
  feeder.offer(list_of_tic(4));
  feeder.finish();
  CHECK(output.tics == std::vector{1, 4});
  CHECK(feeder.skipped() == 2);
}

TEST_CASE("a feeder has a list annotated before the output gets it") {
  SlowOutput output;
  Feeder feeder(output, SIZE_MAX, [](VectorList& list) { list.tic *= 10; });
  feeder.offer(list_of_tic(2));
  feeder.finish();
  CHECK(output.tics == std::vector{20});
}

TEST_CASE("a feeder passes on its device's error") {
  const auto model = open_model("model", {});
  Feeder feeder(*model);
  feeder.offer({.size = {100, 100}});
  CHECK(test::refusal([&] { feeder.finish(); }) == test::Mentions{"100x100"});
}

TEST_CASE("a headless display") {
  const test::ScratchFolder folder;
  std::atomic<bool> stopped = false;
  bool quiet = false;
  int tic = 0;
  int last_tic = INT32_MAX;
  const Feed feed{.next_list = [&](const Profile&) -> std::optional<VectorList> {
                    while (quiet && tic > 0 && !stopped) std::this_thread::yield();
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                    if (stopped || tic == last_tic) return std::nullopt;
                    return list_of_tic(++tic);
                  },
                  .stop = [&] { stopped = true; }};
  Presentation options{.headless = true, .png = folder / "pictures"};
  const auto run = [&] { return Display(options, open_model, "model").run(feed); };

  SUBCASE("writes just the frames asked for") {
    options.frames = 3;
    CHECK(run().shown == 3);
    CHECK(exists(numbered_file(options.png, 2, ".png")));
    CHECK(!exists(numbered_file(options.png, 3, ".png")));
  }
  SUBCASE("accounts for every list of a feed that ends") {
    last_tic = 20;
    const DisplayTotals totals = run();
    CHECK(totals.shown + totals.skipped == 20);
  }
  SUBCASE("asks a feed that forwards its lists for the output's profile") {
    std::function<void(const VectorList&)> forward;
    std::promise<void> end;
    const Feed forwarding{.stop = [] {},
                          .forward_lists =
                              [&](std::function<void(const VectorList&)> take, const auto&) {
                                forward = std::move(take);
                                return end.get_future();
                              },
                          .ask_again =
                              [&](const Profile& profile) {
                                CHECK(profile == fpga::stock_profile());
                                forward(list_of_tic(1));
                                end.set_value();
                              }};
    CHECK(Display(options, open_model, "model").run(forwarding).shown == 1);
  }
  SUBCASE("stops when it cannot write, even if no more frames come") {
    quiet = true;
    options.png = folder.write("a file", "");
    CHECK(test::refusal([&] { run(); }) == test::Mentions{"a file"});
  }
}

TEST_CASE("an output is changed while it runs, and stays if the other cannot be had") {
  std::vector<Size> shown;
  std::string news;
  const Audience audience{[&](const RgbPicture& picture) { shown.push_back(picture.size); }};
  OutputSwitch output([&](const std::string& name) { return open_model(name, audience); }, "model",
                      [&](const std::string& text) { news = text; });
  output.choose("missing");
  output.present({});
  CHECK(news == "staying with model: it is not plugged in");

  output.choose("small");
  output.present({});  // made for the last one
  CHECK(output.profile().viewport.size == kDoomSize);
  output.present({.size = kDoomSize});
  output.finish();
  CHECK(shown == std::vector{kDisplaySize, kDoomSize});
}

TEST_CASE("statistics go first in a list, which still fits its device") {
  const fpga::DeviceLimits limits{.max_vectors = 2000};
  VectorList list;
  for (int i = 0; i < limits.max_vectors; ++i) {
    const auto y = static_cast<int16_t>(i % 480);
    list.vectors.push_back({400, y, 404, y, 17, VectorKind::wall});
  }
  StatisticsPanel().draw_onto(list, fpga::profile_of(limits), {.times = StageTimes{}},
                              StatisticsPanel::Clock::now());
  CHECK(list.vectors.front().kind == VectorKind::hud);
  CHECK(list.vectors.back().kind == VectorKind::wall);
  CHECK(fpga::LoadPredictor(limits).predict(list.vectors).fits());
}

}  // namespace vecdoom::display
