#include "legacy.hpp"

int main() {
    return run_life();
}
