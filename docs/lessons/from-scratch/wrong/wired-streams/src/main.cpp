#include "game.hpp"

int main() {
    return Game::play();
}
