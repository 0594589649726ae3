#pragma once

#include <memory>

#include "fit/budget.hpp"
#include "frame/profile.hpp"
#include "outputs/beam/pace.hpp"

namespace vecdoom::beam {

/// The cost model of a scope or a laser: lit length, jumps and dwell, counted in samples.
inline constexpr std::string_view kSampledModel = "beam";
BudgetTerms sampled_terms(const Pace& pace, size_t samples);
std::unique_ptr<fit::Budget> sampled_budget(const BudgetTerms& terms);

/// The cost model of an arcade monitor: the words of a frame, and the beam's travel in widths.
inline constexpr std::string_view kDvgModel = "dvg";
BudgetTerms dvg_terms(size_t words, double travel);
std::unique_ptr<fit::Budget> dvg_budget(const BudgetTerms& terms);

/// The profile of every beam output: Doom's 4:3 view in true colour, in steps finer than a 12-bit
/// converter's.
Profile beam_profile(BudgetTerms terms);

}  // namespace vecdoom::beam
