#include <iostream>

#include "legacy.hpp"

int main() {
    return run_life(std::cin, std::cout);
}
