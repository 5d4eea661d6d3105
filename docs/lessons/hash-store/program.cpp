#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <memory>
#include <string>

#include "life/board.hpp"
#include "life/hash_store.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

/// Passes every call on to another store, and counts the look-ups.
class CountingStore : public CellStore {
public:
    CountingStore(CellStore& inner, int& look_ups) : inner_(inner), look_ups_(look_ups) {}

    std::optional<Cell> find(Position position) const override {
        ++look_ups_;
        return inner_.find(position);
    }

    void put(const Cell& cell) override { inner_.put(cell); }
    void remove_dead() override { inner_.remove_dead(); }
    std::vector<Cell> cells() const override { return inner_.cells(); }
    std::size_t size() const override { return inner_.size(); }

private:
    CellStore& inner_;
    int& look_ups_;
};

/// Squares of four cells, which never change, down a diagonal.
std::vector<Cell> squares(int live_cells) {
    std::vector<Cell> cells;
    for (std::int64_t at = 0; at < live_cells; at += 4) {
        for (const Position position : {Position{at, at}, {at + 1, at}, {at, at + 1}, {at + 1, at + 1}}) {
            cells.push_back({position, State::alive});
        }
    }
    return cells;
}

struct Cost {
    int look_ups = 0;
    double milliseconds = 0;
    bool finished = false;
};

template <class Store>
Cost one_generation(int live_cells) {
    using Timer = std::chrono::steady_clock;
    Store store;
    Cost cost;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<CountingStore>(store, cost.look_ups));
    board.place(squares(live_cells));

    const auto start = Timer::now();
    cost.finished = board.advance(1, [start] { return Timer::now() - start < std::chrono::seconds(3); }) == 1;
    cost.milliseconds = std::chrono::duration<double, std::milli>(Timer::now() - start).count();
    return cost;
}

/// Short times are noisy, so it takes the best of several.
template <class Store>
Cost measure(int live_cells) {
    Cost best = one_generation<Store>(live_cells);
    for (int again = 0; again < 4 && best.milliseconds < 200; ++again) {
        best.milliseconds = std::min(best.milliseconds, one_generation<Store>(live_cells).milliseconds);
    }
    return best;
}

template <class Store>
void report(const std::string& name) {
    std::cout << name << "\n  live cells    look-ups    milliseconds    growth\n"
              << std::fixed << std::setprecision(1);
    double previous = 0;
    for (int live_cells = 200; live_cells <= 3200; live_cells *= 2) {
        const Cost cost = measure<Store>(live_cells);
        if (!cost.finished) {
            std::cout << std::setw(12) << live_cells << "    too slow: stopped\n";
            break;
        }
        if (cost.look_ups == 0) {
            std::cout << "  This store keeps no cells yet.\n";
            break;
        }
        std::cout << std::setw(12) << live_cells << std::setw(12) << cost.look_ups << std::setw(16)
                  << cost.milliseconds;
        if (previous > 0) {
            std::cout << std::setw(9) << cost.milliseconds / previous << 'x';
        }
        std::cout << '\n' << std::flush;
        previous = cost.milliseconds;
    }
    std::cout << '\n';
}

}  // namespace
}  // namespace life

int main() {
    std::cout << "One generation, on boards that double in size.\n\n";
    life::report<life::ListStore>("ListStore");
    life::report<life::HashStore>("Your HashStore");
    std::cout << "Growth of about 4x is O(N²). Growth of about 2x is O(N).\n";
}
