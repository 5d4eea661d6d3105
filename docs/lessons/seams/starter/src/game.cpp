#include "game.hpp"

#include <iostream>
#include <thread>
#include <vector>

namespace {

bool is_row(const std::string& line) {
    return !line.empty() && line.find_first_not_of("O.") == std::string::npos;
}

bool is_number(const std::string& line) {
    return !line.empty() && line.size() <= 4 && line.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

bool Game::play() {
    const std::optional<Board> board = ask_board();
    if (!board) {
        return false;
    }
    const std::optional<int> generations = ask_number("Generations?");
    if (!generations) {
        return false;
    }
    const std::optional<int> delay = ask_number("Delay in ms?");
    if (!delay) {
        return false;
    }
    run(*board, *generations, std::chrono::milliseconds(*delay));
    return true;
}

std::optional<Board> Game::ask_board() {
    std::cout << "Board?" << std::endl;
    std::vector<std::string> rows;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.empty() && !rows.empty()) {
            return Board(rows);
        }
        if (is_row(line) && (rows.empty() || line.size() == rows.front().size())) {
            rows.push_back(line);
        } else {
            std::cout << "Not a row." << std::endl;
        }
    }
    return std::nullopt;
}

std::optional<int> Game::ask_number(const std::string& question) {
    std::cout << question << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
        if (is_number(line)) {
            return std::stoi(line);
        }
        std::cout << "Not a number from 0 to 9999." << std::endl;
    }
    return std::nullopt;
}

void Game::run(Board board, int generations, std::chrono::milliseconds delay) {
    show(board, 0);
    for (int generation = 1; generation <= generations && board.has_life(); ++generation) {
        std::this_thread::sleep_for(delay);
        board = board.next();
        show(board, generation);
    }
    if (!board.has_life()) {
        std::cout << "No life is left." << std::endl;
    }
}

void Game::show(const Board& board, int generation) {
    std::cout << "Generation " + std::to_string(generation) + ":" << std::endl;
    for (const std::string& row : board.rows()) {
        std::cout << row << std::endl;
    }
}
