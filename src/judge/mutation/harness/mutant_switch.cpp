// Linked into a program that holds mutants. The version's top byte says how long a loop may run, and the rest
// chooses the mutant.

#include <atomic>
#include <cstdlib>

namespace {

unsigned long whole_version() {
    static const unsigned long version = std::strtoul(std::getenv("KATA_VERSION"), nullptr, 10);
    return version;
}

}  // namespace

unsigned long kata_version() {
    return whole_version() & 0xFFFFFFUL;
}

bool kata_turn() {
    static std::atomic<long long> turns_left = 50'000LL << (2 * (whole_version() >> 24));
    if (--turns_left < 0) {
        std::abort();
    }
    return false;
}
