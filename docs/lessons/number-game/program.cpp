#include "contest/cases.hpp"
#include "life/number_game.hpp"

namespace {

life::Range read_range(contest::Input& input, const std::string& name) {
    constexpr int largest = 1'000'000;
    const int first = input.number(name + "1", 1, largest);
    return {first, input.number(name + "2", first, largest)};
}

}  // namespace

int main() {
    return contest::answer_cases([](contest::Input& input) {
        const life::Range a = read_range(input, "A");
        const life::Range b = read_range(input, "B");
        return std::to_string(life::count_wins(a, b));
    });
}
