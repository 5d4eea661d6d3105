#include "game.hpp"

int main() {
    Game game;
    return game.play() ? 0 : 1;
}
