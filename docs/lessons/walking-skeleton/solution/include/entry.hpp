#pragma once

#include <istream>
#include <string>
#include <vector>

#include "cells.hpp"

struct Entry {
    std::string name;
    Cells cells;

    bool operator==(const Entry&) const = default;
};

/// Each line that is not blank is an entry: a name, and then the rows of a pattern.
std::vector<Entry> read_entries(std::istream& input);
