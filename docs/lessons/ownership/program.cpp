#include <array>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <utility>

#include "life/camera.hpp"

namespace {

/// Lays frames of three rows side by side, and prints the strip when it is destroyed.
class Strip : public life::Film {
public:
    explicit Strip(std::string name) : name_(std::move(name)) {}

    ~Strip() override {
        std::cout << "The " << name_ << " film is destroyed. On it:\n";
        for (const std::string& row : rows_) {
            std::cout << row << '\n';
        }
        std::cout << '\n';
    }

    void record(const std::string& caption, const std::string& picture) override {
        std::istringstream lines(caption + '\n' + picture);
        for (std::string& row : rows_) {
            std::string line;
            std::getline(lines, line);
            line.resize(6, ' ');
            row += " | " + line;
        }
    }

private:
    std::string name_;
    std::array<std::string, 4> rows_;
};

}  // namespace

int main() {
    const life::Caption caption;
    life::Tally tally;
    std::unique_ptr<life::Film> kept;
    {
        life::Camera camera(caption, tally, std::make_unique<Strip>("blinker"));
        for (const char* picture : {"...\nOOO\n...", ".O.\n.O.\n.O.", "...\nOOO\n..."}) {
            camera.shoot(picture);
        }
        std::cout << "Loading another film.\n";
        camera.load(std::make_unique<Strip>("glider"));
        for (const char* picture : {".O.\n..O\nOOO", "O.O\n.OO\n.O.", "..O\nO.O\n.OO", "O..\n.OO\nOO."}) {
            camera.shoot(picture);
        }
        std::cout << "Ejecting it.\n";
        kept = camera.eject();
    }
    std::cout << "The camera has gone, after " << tally.frames << " frames. Now main() ends.\n";
}
