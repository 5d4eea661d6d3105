#include <iostream>

#include "life/display.hpp"
#include "life/input_reader.hpp"
#include "life/streams.hpp"

namespace {

class ClumsyPlayer : public life::InputSource {
public:
    std::optional<std::string> ask(const std::string& question) override {
        if (next_ == answers_.size()) {
            return std::nullopt;
        }
        std::cout << question << "\n> " << answers_[next_] << '\n';
        return answers_[next_++];
    }

    void reject(const std::string& reason) override { std::cout << "Sorry, " << reason << ".\n"; }

private:
    std::vector<std::string> answers_{"crinkly", "wrapped",   "huge",     "7x5",           "2 1  4 1",
                                      "1 3  5",  "1 3  50 3", "1 3  5 3", "2 4  3 4  4 4", "",
                                      "lots",    "-1",        "4"};
    std::size_t next_ = 0;
};

}  // namespace

int main() {
    using namespace life;
    ClumsyPlayer player;
    InputReader reader(player);
    const auto shape = reader.ask_shape();
    const auto cells = shape ? reader.ask_cells(*shape) : std::nullopt;
    const auto generations = cells ? reader.ask_generations() : std::nullopt;
    if (!shape || !cells || !generations) {
        std::cout << "The reader gave up before it had every answer. Finish the lesson, and try again.\n";
        return 0;
    }

    std::vector<Position> live;
    for (const Cell& cell : *cells) {
        live.push_back(cell.position);
    }
    StreamScreen screen(std::cout);
    const PlainStyle plain;
    screen.write_line("");
    Display(screen, plain)
        .show("One happy player, ready for " + std::to_string(*generations) + " generations:",
              Area::of(shape->size), live);
}
