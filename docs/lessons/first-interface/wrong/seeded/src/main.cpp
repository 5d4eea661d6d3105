#include <iostream>

#include "soup_maker.hpp"

int main() {
    Recipe recipe{};
    std::cin >> recipe.width >> recipe.height >> recipe.percent;

    SoupMaker maker;
    std::cout << maker.make(recipe);
}
