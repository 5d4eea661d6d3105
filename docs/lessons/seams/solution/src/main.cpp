#include <iostream>

#include "adapters.hpp"
#include "game.hpp"

int main() {
    ConsoleScreen screen;
    SystemClock clock;
    Game game(std::cin, screen, clock);
    return game.play() ? 0 : 1;
}
