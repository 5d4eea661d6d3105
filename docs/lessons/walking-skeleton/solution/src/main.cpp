#include <iostream>

#include "application.hpp"

int main() {
    run_contest(std::cin, std::cout);
}
