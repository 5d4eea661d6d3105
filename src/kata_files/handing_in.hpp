#pragma once

#include "kata_files/workspace.hpp"

namespace life::kata {

struct HandIn {
    /// Each path starts with its lesson's ID.
    Sources files{};
    /// Lists them, for the student to check.
    std::string account{};
};

/// The lessons whose files the student has changed, other than their own katas.
std::vector<Lesson> begun_among(const Workspace& workspace, std::vector<Lesson> lessons);

/// Throws Error if there are no lessons, or if one lacks a file.
HandIn hand_in_of(const Workspace& workspace, const std::vector<Lesson>& lessons);

}  // namespace life::kata
