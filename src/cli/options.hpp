#pragma once

#include <optional>
#include <string>

namespace life::cli {

/// The command line, as typed. The commands read the values, so that each error is put in our own words.
struct Options {
    std::string pattern;
    std::optional<std::string> rule;
    std::optional<std::string> edges;
    std::optional<std::string> size;
    std::optional<std::string> from;
    std::optional<std::string> seed;
    std::optional<std::string> memory;
    std::optional<std::string> threads;
    std::optional<std::string> to;
    std::optional<std::string> output;
    std::string engine = "auto";
    std::string generations = "1";
    std::string count = "4";
    std::string style = "plain";
    std::string limit = "2000";
    std::string theme = "light";
    std::string delay = "200";
    std::optional<std::string> cell_size;
    std::optional<bool> has_grid;
    std::optional<double> density;
    bool json = false;
};

}  // namespace life::cli
