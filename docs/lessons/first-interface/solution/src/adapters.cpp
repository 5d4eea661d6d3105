#include "adapters.hpp"

#include <cstdlib>
#include <random>

RandomDice::RandomDice() {
    std::srand(std::random_device()());  // Without this, every run would get the same numbers.
}

int RandomDice::roll(int sides) {
    return std::rand() % sides;
}
