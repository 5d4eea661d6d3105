#include <sstream>

#include "contest/cases.hpp"
#include "life/join_k.hpp"

int main() {
    return contest::answer_cases([](contest::Input& input) {
        const int size = input.number("N", 3, 50);
        const int k = input.number("K", 3, size);
        std::vector<std::string> board(static_cast<std::size_t>(size));
        for (std::string& row : board) {
            row = input.row(board.size(), "RB.");
        }
        std::ostringstream answer;
        answer << life::winner_after_turn(board, k);
        return answer.str();
    });
}
