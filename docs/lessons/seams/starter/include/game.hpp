#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "board.hpp"

class Game {
public:
    /// Plays one game. Returns false if the input ended before the last answer.
    bool play();

private:
    std::optional<Board> ask_board();
    std::optional<int> ask_number(const std::string& question);
    void run(Board board, int generations, std::chrono::milliseconds delay);
    void show(const Board& board, int generation);
};
