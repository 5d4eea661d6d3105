#include "life/rule.hpp"

#include "life/error.hpp"

namespace life {
namespace {

std::bitset<9> as_bits(const std::set<int>& counts) {
    std::bitset<9> bits;
    for (const int count : counts) {
        if (count < 0 || count > 8) {
            throw Error("a cell has 0 to 8 neighbours, not " + std::to_string(count));
        }
        bits.set(static_cast<std::size_t>(count));
    }
    return bits;
}

}  // namespace

BirthSurvivalRule::BirthSurvivalRule(const std::set<int>& births, const std::set<int>& survivals)
    : births_(as_bits(births)), survivals_(as_bits(survivals)) {}

BirthSurvivalRule BirthSurvivalRule::conway() {
    return {{3}, {2, 3}};
}

State BirthSurvivalRule::next_state(State current, int live_neighbours) const {
    const auto& counts = current == State::alive ? survivals_ : births_;
    return counts.test(static_cast<std::size_t>(live_neighbours)) ? State::alive : State::dead;
}

}  // namespace life
