#include <iostream>

#include "adapters.hpp"
#include "soup_maker.hpp"

int main() {
    Recipe recipe{};
    std::cin >> recipe.width >> recipe.height >> recipe.percent;

    RandomDice dice;
    SoupMaker maker(dice);
    std::cout << maker.make(recipe);
}
