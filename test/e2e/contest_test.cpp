// The three contest programs, beside brute force that shares no code or method with their lessons.

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

#include "e2e/driver.hpp"

namespace life {
namespace {

struct Case {
    std::string input;
    std::string answer;
};

int pick(std::mt19937& random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

std::string line_of(const std::vector<int>& numbers) {
    std::string line;
    for (const int number : numbers) {
        line += std::to_string(number) + " ";
    }
    return line + "\n";
}

using Pieces = std::map<std::pair<int, int>, char>;

void let_fall(Pieces& pieces, int size) {
    for (int round = 0; round < size; ++round) {
        for (const auto& [place, colour] : Pieces(pieces)) {
            if (const std::pair below(place.first, place.second + 1);
                below.second < size && pieces.emplace(below, colour).second) {
                pieces.erase(place);
            }
        }
    }
}

bool has_joined(const Pieces& pieces, char colour, int k) {
    for (const auto& [start, ignored] : pieces) {
        for (const auto& [dx, dy] : {std::pair(1, 0), {0, 1}, {1, 1}, {1, -1}}) {
            int count = 0;
            for (auto at = start; pieces.contains(at) && pieces.at(at) == colour;
                 at = {at.first + dx, at.second + dy}) {
                ++count;
            }
            if (count >= k) {
                return true;
            }
        }
    }
    return false;
}

Case join_k_case(std::mt19937& random) {
    const int size = pick(random, 3, 9);
    const int k = pick(random, 3, std::min(size, 5));
    std::string input = line_of({size, k});
    Pieces turned;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            input += "RB."[pick(random, 0, 2)];
            if (input.back() != '.') {
                turned[{size - 1 - y, x}] = input.back();
            }
        }
        input += '\n';
    }
    let_fall(turned, size);
    const std::array names{"Neither", "Red", "Blue", "Both"};
    return {input, names.at((has_joined(turned, 'R', k) ? 1U : 0U) + (has_joined(turned, 'B', k) ? 2U : 0U))};
}

/// Tries deleting the next value, and changing it to every value up to 12. `last` is -1 at the start.
int least_cost(std::vector<int> values, int last, int deletion, int insertion, int gap) {
    if (values.empty()) {
        return 0;
    }
    const int value = values.back();
    values.pop_back();
    int least = deletion + least_cost(values, last, deletion, insertion, gap);
    for (int kept = 0; kept <= 12; ++kept) {
        int cost = std::abs(kept - value);
        for (int left = last < 0 ? 0 : std::abs(kept - last); left > gap && cost < least; left -= gap) {
            cost = gap == 0 ? least : cost + insertion;
        }
        if (cost < least) {
            least = std::min(least, cost + least_cost(values, kept, deletion, insertion, gap));
        }
    }
    return least;
}

Case smooth_case(std::mt19937& random) {
    const std::vector<int> head{pick(random, 0, 9), pick(random, 0, 4), pick(random, 0, 4),
                                pick(random, 0, 4)};
    std::vector<int> values(static_cast<std::size_t>(head[3]));
    std::ranges::generate(values, [&] { return pick(random, 0, 12); });
    return {line_of(head) + line_of(values),
            std::to_string(least_cost(values, -1, head[0], head[1], head[2]))};
}

bool first_player_wins(int a, int b) {
    const auto [small, large] = std::minmax(a, b);
    for (int left = large % small == 0 ? small : large % small; left < large; left += small) {
        if (!first_player_wins(small, left)) {
            return true;
        }
    }
    return false;
}

Case number_game_case(std::mt19937& random) {
    const int a_first = pick(random, 1, pick(random, 0, 1) == 0 ? 20 : 999'990);
    const int b_first = std::max(1, static_cast<int>(a_first * 0.618) + pick(random, -5, 1));
    const std::vector<int> ends{a_first, a_first + pick(random, 0, 10), b_first,
                                b_first + pick(random, 0, 10)};
    int wins = 0;
    for (int a = ends[0]; a <= ends[1]; ++a) {
        for (int b = ends[2]; b <= ends[3]; ++b) {
            wins += first_player_wins(a, b) ? 1 : 0;
        }
    }
    return {line_of(ends), std::to_string(wins)};
}

class Contest : public EndToEnd {
protected:
    std::string program(const std::string& id) const {
        output_of("life kata init && life kata catch-up " + id);
        return "life kata run " + id;
    }

    void expect_agreement(const std::string& id, Case (*make_case)(std::mt19937&)) const {
        std::mt19937 random(2010);
        std::string input = "100\n";
        std::string answers;
        for (int number = 1; number <= 100; ++number) {
            const Case next = make_case(random);
            input += next.input;
            answers += "Case #" + std::to_string(number) + ": " + next.answer + "\n";
        }
        EXPECT_EQ(output_of(program(id), input), answers) << input;
    }
};

TEST_F(Contest, JoinKAgreesWithBruteForce) {
    expect_agreement("join-k", join_k_case);
}

TEST_F(Contest, SmoothAgreesWithBruteForce) {
    expect_agreement("smooth", smooth_case);
}

TEST_F(Contest, NumberGameAgreesWithBruteForce) {
    expect_agreement("number-game", number_game_case);
}

TEST_F(Contest, ABadCaseGetsItsLineAndCause) {
    const std::string join_k = program("join-k");

    EXPECT_THAT(shell(join_k, "1\r\n3 4\r\n"),
                IsRefusal("<stdin>:2:3: expected K, a whole number from 3 to 3"));
    EXPECT_THAT(shell(join_k, "1\n3 3\n...\n.X.\n..."), IsRefusal("<stdin>:4:1: expected a row of 3"));
    EXPECT_THAT(shell(join_k, "2\n3 3\n...\n...\n...\n"), IsRefusal("found the end of the input"));
    EXPECT_THAT(shell(join_k, "0\n3 3\n"), IsRefusal("<stdin>:2:1: expected nothing after"));
    EXPECT_THAT(shell(join_k, "\xFF\xFE"), IsRefusal("UTF-8"));
}

TEST_F(Contest, InputSavedOnWindowsReadsTheSame) {
    EXPECT_EQ(output_of(program("join-k"),
                        "\xEF\xBB\xBF"
                        "1\r\n\r\n3 3 \r\n...\r\n...\r\nRRR"),
              "Case #1: Red\n");
}

}  // namespace
}  // namespace life
