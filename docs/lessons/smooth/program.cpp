#include "contest/cases.hpp"
#include "life/smooth.hpp"

int main() {
    return contest::answer_cases([](contest::Input& input) {
        const life::Prices prices{input.number("D", 0, 255), input.number("I", 0, 255)};
        const int max_gap = input.number("M", 0, 255);
        std::vector<int> values(static_cast<std::size_t>(input.number("N", 0, 100)));
        for (int& value : values) {
            value = input.number("a value", 0, 255);
        }
        return std::to_string(life::cheapest_smoothing(values, max_gap, prices));
    });
}
