#pragma once

#include "analysis/comparison.hpp"
#include "analysis/explanation.hpp"
#include "analysis/fate.hpp"

namespace life {

/// `first_generation` is the number of the generation that the fate counts from.
std::string fate_as_json(const Fate& fate, std::uint64_t first_generation);
std::string explanation_as_json(const Explanation& explanation);
std::string comparison_as_json(const std::vector<Series>& all);

/// The data that the script of an explanation's page reads.
std::string stepper_data(const Explanation& explanation);

}  // namespace life
