#include <iostream>

#include "life/engines.hpp"
#include "life/formats.hpp"

int main() {
    const life::Pattern pattern = life::open_pattern("r-pentomino");
    const auto universe = life::make_universe({}, pattern.about.rule, pattern.about.shape);
    life::fill(*universe, pattern);
    universe->advance(10, life::always);
    std::cout << universe->population() << '\n';
}
