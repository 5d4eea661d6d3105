#pragma once

#include <string>
#include <vector>

namespace life {

/// Builds the lines that a player types in one whole game.
/// Unless it is told otherwise, the board is infinite and empty, and the game shows only generation 0.
class AnswersBuilder {
public:
    AnswersBuilder& with_board(const std::string& edges, const std::string& size) {
        board_ = {edges, size};
        return *this;
    }

    AnswersBuilder& with_cells(const std::string& line) {
        cells_.push_back(line);
        return *this;
    }

    AnswersBuilder& with_generations(int generations) {
        generations_ = generations;
        return *this;
    }

    std::vector<std::string> build() const {
        std::vector<std::string> lines = board_;
        lines.insert(lines.end(), cells_.begin(), cells_.end());
        lines.emplace_back("");  // An empty line ends the cells.
        lines.push_back(std::to_string(generations_));
        return lines;
    }

private:
    std::vector<std::string> board_{"infinite"};
    std::vector<std::string> cells_;
    int generations_ = 0;
};

}  // namespace life
