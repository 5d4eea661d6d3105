#include "game.hpp"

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
    screen_.write_line("Board?");
    std::vector<std::string> rows;
    for (std::string line; std::getline(input_, line);) {
        if (line.empty() && !rows.empty()) {
            return Board(rows);
        }
        if (is_row(line) && (rows.empty() || line.size() == rows.front().size())) {
            rows.push_back(line);
        } else {
            screen_.write_line("Not a row.");
        }
    }
    return std::nullopt;
}

std::optional<int> Game::ask_number(const std::string& question) {
    screen_.write_line(question);
    for (std::string line; std::getline(input_, line);) {
        if (is_number(line)) {
            return std::stoi(line);
        }
        screen_.write_line("Not a number from 0 to 9999.");
    }
    return std::nullopt;
}

void Game::run(Board board, int generations, std::chrono::milliseconds delay) {
    show(board, 0);
    for (int generation = 1; generation <= generations && board.has_life(); ++generation) {
        clock_.sleep(delay);
        board = board.next();
        show(board, generation);
    }
    if (!board.has_life()) {
        screen_.write_line("No life is left.");
    }
}

void Game::show(const Board& board, int generation) {
    screen_.write_line("Generation " + std::to_string(generation) + ":");
    for (const std::string& row : board.rows()) {
        screen_.write_line(row);
    }
}
