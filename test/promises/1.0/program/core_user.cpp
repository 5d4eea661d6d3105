// Implements each interface of the core, and uses each of its classes.

#include <algorithm>
#include <iostream>
#include <sstream>

#include "life/answers.hpp"
#include "life/block_style.hpp"
#include "life/board.hpp"
#include "life/error.hpp"
#include "life/game.hpp"
#include "life/hash_store.hpp"
#include "life/list_store.hpp"
#include "life/streams.hpp"

using namespace life;

struct Seeds : Rule {
    State next_state(State current, int live_neighbours) const override {
        return current == State::dead && live_neighbours == 2 ? State::alive : State::dead;
    }
};

struct Tube : Edges {
    std::optional<Area> area() const override { return box.area(); }
    std::optional<Position> locate(Position at) const override {
        return box.locate({ring.locate(at)->x, at.y});
    }
    DeadEdges box{{4, 3}};
    WrapEdges ring{{4, 3}};
};

struct Drawer : CellStore {
    void put(const Cell& cell) override { list.put(cell); }
    std::optional<Cell> find(Position position) const override { return list.find(position); }
    void remove_dead() override { list.remove_dead(); }
    std::vector<Cell> cells() const override { return list.cells(); }
    std::size_t size() const override { return list.size(); }
    ListStore list;
};

struct OnATube : Universe {
    void place(const std::vector<Cell>& cells) override { board.place(cells); }
    std::uint64_t advance(std::uint64_t count, const KeepGoing& go) override {
        return board.advance(count, go);
    }
    std::uint64_t population() const override { return board.population(); }
    Area bounds() const override { return board.bounds(); }
    std::vector<Position> cells_in(const Area& window) const override { return board.cells_in(window); }
    Board board{std::make_unique<Seeds>(), std::make_unique<Tube>(), std::make_unique<Drawer>()};
};

struct Tubes : UniverseFactory {
    std::unique_ptr<Universe> create(const Shape& /*shape*/) override { return std::make_unique<OnATube>(); }
};

struct Mirrored : Style {
    std::vector<std::string> draw(const Picture& picture) const override {
        Picture lines = PlainStyle().draw(picture);
        std::ranges::reverse(lines);
        return lines;
    }
};

struct Player : InputSource, Screen, Clock {
    std::optional<std::string> ask(const std::string& question) override { return input.ask(question); }
    void reject(const std::string& reason) override { input.reject(reason); }
    void write_line(const std::string& line) override { screen.write_line(line); }
    void flush() override { screen.flush(); }
    std::chrono::milliseconds now() const override { return slept; }
    void sleep(std::chrono::milliseconds duration) override { slept += duration; }

    std::istringstream answers{"dead\n4x3\n0 0 3 0\n\n1\n"};
    std::ostringstream questions;
    StreamInput input{answers, questions};
    StreamScreen screen{std::cout};
    std::chrono::milliseconds slept{};
};

int main() {
    Player player;
    Tubes tubes;
    const Mirrored style;
    Display display(player, style);
    InputReader reader(player);
    Game(tubes, display, reader, player, std::chrono::milliseconds(5)).play();

    const Shape shape{parse_edge_kind("wrap"), parse_size("5x5")};
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule({3}, {2, 3})), make_edges(shape),
                std::make_unique<HashStore>());
    board.place({{{0, 2}, State::alive}, {{1, 2}, State::alive}, {{2, 2}, State::alive}});
    board.advance(1, always);
    std::cout << board.bounds() << ' ' << to_string(board.bounds().size()) << ' ' << player.now().count()
              << '\n'
              << Cell{*InfiniteEdges().locate({parse_numbers("7").front(), 8})} << ' '
              << Position{}.neighbours().size() << ' ' << BlockStyle().draw({"O"}).at(1) << '|'
              << Area::of(shape.size).including({9, 9}).contains({8, 8}) << '\n';
    try {
        board.place({{{5, 5}}});
    } catch (const Error&) {
        std::cout << "refused\n";
    }
}
