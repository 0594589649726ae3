#include "outputs/fpga/icebreaker/profile.hpp"

#include "base/error.hpp"
#include "outputs/fpga/icebreaker/load.hpp"

namespace vecdoom::fpga {
namespace {

class IcebreakerBudget final : public fit::Budget {
 public:
  explicit IcebreakerBudget(const DeviceLimits& limits) : predictor_(limits) {}

  bool fits(const VectorList& list) override { return predictor_.predict(list.vectors).fits(); }

 private:
  LoadPredictor predictor_;
};

}  // namespace

Profile profile_of(const DeviceLimits& limits) {
  return {.viewport = {limits.size},
          .budget = {std::string(kIcebreakerModel),
                     {{"max_vectors", limits.max_vectors},
                      {"max_active", limits.max_active},
                      {"line_clocks", limits.line_clocks},
                      {"burst_clocks", limits.burst_clocks},
                      {"link_bytes", limits.link_bytes}}}};
}

Profile stock_profile(Size size) {
  return size == kDisplaySize ? profile_of(DeviceLimits{}) : Profile{.viewport = {size}};
}

std::unique_ptr<fit::Budget> icebreaker_budget(const Profile& profile) {
  if (profile.subpixel_bits != 0) fail("subpixel_bits: the iCEBreaker draws whole pixels");
  constexpr double kMost = 1 << 24;
  const auto count = [&](const char* name, double least = 1) {
    return static_cast<int>(profile.budget.limit(name, least, kMost));
  };
  return std::make_unique<IcebreakerBudget>(DeviceLimits{
      .size = profile.viewport.size,
      .max_vectors = count("max_vectors"),
      .max_active = count("max_active"),
      .line_clocks = count("line_clocks"),
      .burst_clocks = count("burst_clocks", count("line_clocks")),
      .link_bytes = static_cast<size_t>(profile.budget.limit("link_bytes", 32, UINT32_MAX))});
}

}  // namespace vecdoom::fpga
