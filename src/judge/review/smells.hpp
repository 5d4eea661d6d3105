#pragma once

#include "judge/review/class_model.hpp"

namespace life::kata {

/// One place that has a smell, and a sentence on what is there.
struct Sighting {
    SourceLine place;
    std::string what;
};

struct Smell {
    /// As a manifest names it.
    std::string id;
    /// Its usual name.
    std::string name;
    /// The refactoring that cures it, and how to do it.
    std::string cure;
    /// The lesson that teaches that.
    std::string lesson;
    std::vector<Sighting> (*find)(const DesignModel&);
};

struct Remark {
    const Smell* smell;
    Sighting sighting;
    /// How many more sightings it has.
    std::size_t others = 0;
};

/// The first sighting of each smell that the design has, the most serious first.
std::vector<Remark> remarks_on(const DesignModel& design);

/// Prose.
std::string describe(const Remark& remark);

std::set<std::string> smell_ids();

}  // namespace life::kata
