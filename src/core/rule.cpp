#include "life/rule.hpp"
namespace life {
BirthSurvivalRule::BirthSurvivalRule(const std::set<int>&, const std::set<int>&) {}
BirthSurvivalRule BirthSurvivalRule::conway() {
    return {{}, {}};
}
State BirthSurvivalRule::next_state(State, int) const {
    return State::dead;
}
}  // namespace life
