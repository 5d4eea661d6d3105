#include "support/generators.hpp"

#include <rapidcheck.h>

namespace life {
namespace {

int any_number(int first, int last) {
    return *rc::gen::resize(100, rc::gen::inRange(first, last + 1));
}

std::set<int> any_counts(int first) {
    std::set<int> counts;
    for (int count = first; count <= 8; ++count) {
        if (any_number(0, 1) == 1) {
            counts.insert(count);
        }
    }
    return counts;
}

}  // namespace

Size any_size() {
    return {any_number(1, 8), any_number(1, 8)};
}

std::vector<Position> any_soup(Size size) {
    std::vector<Position> live;
    for (std::int64_t index = 0; index < size.width * size.height; ++index) {
        if (any_number(0, 1) == 1) {
            live.push_back({index % size.width, index / size.width});
        }
    }
    return live;
}

BirthSurvivalRule any_rule(bool has_b0) {
    std::set<int> births = any_counts(1);
    if (has_b0) {
        births.insert(0);
    }
    return {births, any_counts(0)};
}

}  // namespace life
