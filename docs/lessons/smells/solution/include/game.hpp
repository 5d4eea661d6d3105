#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "colony.hpp"

/// Decides what each command does.
class Game {
public:
    Game(std::istream& in, std::ostream& out) : in_(in), out_(out) {}

    /// Carries out each command until the input ends.
    void run();

private:
    void carry_out(const std::string& line);
    void add(std::istream& words);

    std::istream& in_;
    std::ostream& out_;
    Colony colony_;
};
