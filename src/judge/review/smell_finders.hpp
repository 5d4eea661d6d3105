#pragma once

#include "judge/review/class_model.hpp"

// One function for each smell.

namespace life::kata {

/// One place that has a smell, and a sentence on what is there.
struct Sighting {
    SourceLine place;
    std::string what;
};

using Sightings = std::vector<Sighting>;

Sightings tests_without_assertions(const DesignModel& design);
Sightings mutable_globals(const DesignModel& design);
Sightings classes_with_several_jobs(const DesignModel& design);
Sightings dependency_cycles(const DesignModel& design);
Sightings collaborators_made_inside(const DesignModel& design);
Sightings mocked_values(const DesignModel& design);
Sightings long_functions(const DesignModel& design);
Sightings public_data(const DesignModel& design);
Sightings exposed_data(const DesignModel& design);
Sightings missing_virtual_destructors(const DesignModel& design);
Sightings missing_overrides(const DesignModel& design);
Sightings repeated_switches(const DesignModel& design);
Sightings envious_methods(const DesignModel& design);
Sightings repeated_parameter_pairs(const DesignModel& design);

}  // namespace life::kata
