#include "soup_maker.hpp"

#include <cstdlib>
#include <random>

SoupMaker::SoupMaker() {
    std::srand(std::random_device()());  // Without this, every run would get the same numbers.
}

std::string SoupMaker::make(const Recipe& recipe) {
    if (recipe.width < 1 || recipe.height < 1) {
        return "";
    }
    std::string soup;
    for (int y = 0; y < recipe.height; ++y) {
        for (int x = 0; x < recipe.width; ++x) {
            const int number = std::rand() % 100;
            soup += number < recipe.percent ? 'O' : '.';
        }
        soup += '\n';
    }
    if (soup.find('O') == std::string::npos) {
        soup.front() = 'O';
    }
    return soup;
}
