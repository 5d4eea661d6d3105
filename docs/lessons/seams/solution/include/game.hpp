#pragma once

#include <chrono>
#include <istream>
#include <optional>
#include <string>

#include "board.hpp"
#include "clock.hpp"
#include "screen.hpp"

class Game {
public:
    /// All three must outlive the game.
    Game(std::istream& input, Screen& screen, Clock& clock) : input_(input), screen_(screen), clock_(clock) {}

    /// Plays one game. Returns false if the input ended before the last answer.
    bool play();

private:
    std::optional<Board> ask_board();
    std::optional<int> ask_number(const std::string& question);
    void run(Board board, int generations, std::chrono::milliseconds delay);
    void show(const Board& board, int generation);

    std::istream& input_;
    Screen& screen_;
    Clock& clock_;
};
