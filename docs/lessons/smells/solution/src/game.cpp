#include "game.hpp"

#include <optional>
#include <sstream>

#include "format.hpp"

void Game::run() {
    for (std::string line; std::getline(in_, line);) {
        carry_out(line);
    }
}

void Game::carry_out(const std::string& line) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    if (command == "add") {
        add(words);
    } else if (command == "step") {
        colony_.step();
    } else if (command == "show") {
        write_colony(out_, colony_);
    } else {
        out_ << "Unknown command.\n";
    }
}

void Game::add(std::istream& words) {
    if (const std::optional<Position> cell = read_position(words)) {
        colony_.add(*cell);
    } else {
        out_ << "Bad position.\n";
    }
}
