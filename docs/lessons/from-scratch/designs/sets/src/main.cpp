#include <iostream>

#include "cells.hpp"

int main() {
    return play(std::cin, std::cout);
}
