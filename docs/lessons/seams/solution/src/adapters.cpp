#include "adapters.hpp"

#include <iostream>
#include <thread>

void ConsoleScreen::write_line(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

void SystemClock::sleep(std::chrono::milliseconds delay) {
    std::this_thread::sleep_for(delay);
}
