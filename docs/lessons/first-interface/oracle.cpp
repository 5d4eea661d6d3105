// Writes cases for the lesson, smallest first: the input, the right output and the right exit status, each
// followed by a NUL.
#include <array>
#include <iostream>
#include <string>

namespace {

/// What fixed_rand.cpp returns, modulo 100.
constexpr std::array numbers{50, 29, 30, 99, 0, 70, 10};

std::string soup(int width, int height, int percent) {
    std::string text;
    for (int cell = 0; cell < width * height; ++cell) {
        text += numbers.at(cell % numbers.size()) < percent ? "O" : ".";
        text += cell % width == width - 1 ? "\n" : "";
    }
    if (!text.empty() && text.find('O') == std::string::npos) {
        text.front() = 'O';
    }
    return text;
}

void write_case(int width, int height, int percent) {
    std::cout << width << ' ' << height << ' ' << percent << '\n' << '\0';
    std::cout << soup(width, height, percent) << '\0' << 0 << '\0';
}

}  // namespace

int main() {
    int stage = 0;
    if (std::cin >> stage && stage == 1) {
        write_case(-1, 1, 50);
        write_case(1, -1, 50);
        for (const int percent : {0, 1, 29, 51, 99, 100}) {
            write_case(1, 1, percent);
            write_case(2, 4, percent);
            write_case(9, 2, percent);
        }
    }
}
