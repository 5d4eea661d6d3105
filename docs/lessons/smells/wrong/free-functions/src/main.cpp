#include <iostream>

#include "game.hpp"

int main() {
    run(std::cin, std::cout);
}
