// Linked into the student's program for the lesson's cases. It takes the place of the system's sleep: a sleep
// of a tenth of a second or more is written on standard output, and nothing waits.

#include <cstdio>
#include <iostream>
#include <unistd.h>

namespace {

int report(long long microseconds) {
    const long long hundredths = (microseconds + 5000) / 10000;
    if (hundredths >= 10) {
        std::cout.flush();
        std::printf("(sleeps for %lld ms)\n", 10 * hundredths);
        std::fflush(stdout);
    }
    return 0;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's names are reserved.
extern "C" int nanosleep(const timespec* duration, timespec* /*left*/) {
    return report(duration->tv_sec * 1000000LL + duration->tv_nsec / 1000);
}

extern "C" int usleep(useconds_t microseconds) {
    return report(microseconds);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
