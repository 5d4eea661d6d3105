#include <iostream>

#include "app.hpp"

int main() {
    return run(std::cin, std::cout, std::cerr);
}
