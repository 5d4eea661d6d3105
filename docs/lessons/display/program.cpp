#include <iostream>

#include "life/block_style.hpp"
#include "life/display.hpp"
#include "life/streams.hpp"

int main() {
    using namespace life;
    const std::vector<Position> glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    StreamScreen screen(std::cout);
    const PlainStyle plain;
    const BlockStyle blocks;

    Display(screen, plain).show("A glider, on a real screen:", {{-1, -1}, {3, 3}}, glider);
    Display(screen, blocks).show("The same class, given another style:", Area::of({3, 3}), glider);
}
