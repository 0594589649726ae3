#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "base/size.hpp"

namespace vecdoom::screen {

/// Rows of a picture, few enough to stay in a core's own cache.
struct Strip {
  static constexpr int kRows = 64;

  int top = 0;
  int end = 0;
};

/// Calls `work` once for each strip, and returns when all are done. A large picture takes several
/// cores.
template <typename Work>
void for_each_strip(Size size, const Work& work) {
  constexpr size_t kPixelsWorthAThread = 500'000;
  static const size_t cores = std::thread::hardware_concurrency();
  std::atomic<int> next = 0;
  const auto take_strips = [&] {
    for (int top = 0; (top = next.fetch_add(Strip::kRows)) < size.height;) {
      work(Strip{top, std::min(top + Strip::kRows, size.height)});
    }
  };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min<size_t>(size.area() / kPixelsWorthAThread, cores)) {
    helpers.push_back(std::async(std::launch::async, take_strips));
  }
  take_strips();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace vecdoom::screen
