#pragma once

#include "life/cell_store.hpp"
#include "life/edges.hpp"
#include "life/rule.hpp"
#include "life/universe.hpp"

namespace life {

/// Life, computed the plain way.
class Board : public Universe {
public:
    /// Throws Error if the board is infinite and the rule gives birth with no neighbours.
    Board(std::unique_ptr<Rule> rule, std::unique_ptr<Edges> edges, std::unique_ptr<CellStore> store);

    void place(const std::vector<Cell>& cells) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;
    std::uint64_t population() const override;
    Area bounds() const override;
    std::vector<Position> cells_in(const Area& window) const override;

private:
    // You write these methods. You may add more.
    void next_generation();
    int live_neighbours(Position position) const;

    // Given. The first two return false if keep_going stopped them.
    bool step(const KeepGoing& keep_going);
    bool add_every_position(const KeepGoing& keep_going);
    bool gives_birth_from_nothing() const;

    std::unique_ptr<Rule> rule_;
    std::unique_ptr<Edges> edges_;
    std::unique_ptr<CellStore> store_;
};

}  // namespace life
