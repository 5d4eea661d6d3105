// Linked into the student's program for the lesson's cases. It replaces the system's rand() with a fixed
// series, so that each input has one right output. The same series, modulo 100, is in oracle.cpp and
// README.md.

#include <array>
#include <cstdlib>

extern "C" int rand() {
    static constexpr std::array series{750, 1229, 330, 2099, 400, 1570, 810};
    static std::size_t calls = 0;
    return series.at(calls++ % series.size());
}
