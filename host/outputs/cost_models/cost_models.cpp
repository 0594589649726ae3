#include "outputs/cost_models/cost_models.hpp"

#include "base/error.hpp"
#include "outputs/beam/budgets.hpp"
#include "outputs/fpga/profile.hpp"

namespace vecdoom {
namespace {

struct CostModel {
  std::string_view name;
  std::unique_ptr<fit::Budget> (*make)(const Profile&);
};

constexpr CostModel kCostModels[] = {
    {"icebreaker", fpga::scanline_budget},
    {"ulx3s", fpga::scanline_budget},
    {beam::kSampledModel,
     [](const Profile& profile) { return beam::sampled_budget(profile.budget); }},
    {beam::kDvgModel, [](const Profile& profile) { return beam::dvg_budget(profile.budget); }},
};

}  // namespace

std::unique_ptr<fit::Budget> budget_for(const Profile& profile) {
  if (profile.budget.model.empty()) return nullptr;
  for (const CostModel& model : kCostModels) {
    if (model.name == profile.budget.model) return model.make(profile);
  }
  fail("budget: there is no cost model named {}", profile.budget.model);
}

}  // namespace vecdoom
