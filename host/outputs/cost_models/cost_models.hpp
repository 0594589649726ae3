#pragma once

#include <memory>

#include "fit/budget.hpp"
#include "frame/profile.hpp"

namespace vecdoom {

/// The cost model that a profile names; null if it names none. Throws an Error if the model is
/// unknown, or does not suit the profile.
std::unique_ptr<fit::Budget> budget_for(const Profile& profile);

}  // namespace vecdoom
