#pragma once

#include "classroom/mark.hpp"

namespace life::classroom {

/// Judges one student's files for one lesson. Several threads may call it at once.
class Marker {
public:
    virtual ~Marker() = default;

    virtual Mark mark(const kata::Lesson& lesson, const kata::Sources& files) = 0;
};

}  // namespace life::classroom
