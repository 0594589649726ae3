#include "frame/profile.hpp"

#include "base/error.hpp"

namespace vecdoom {

double BudgetTerms::limit(const std::string& name, double low, double high) const {
  const auto found = limits.find(name);
  if (found == limits.end()) fail("budget: {} needs the limit {}", model, name);
  const double value = found->second;
  if (value >= low && value <= high) return value;
  fail("budget: {}: {} is outside {} to {}", name, value, low, high);
}

}  // namespace vecdoom
