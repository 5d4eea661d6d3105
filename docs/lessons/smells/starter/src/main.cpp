#include <iostream>

#include "game.hpp"

int main() {
    Game(std::cin, std::cout).run();
}
