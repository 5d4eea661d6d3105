#pragma once

#include "life/cell_store.hpp"
#include "life/edges.hpp"
#include "life/rule.hpp"
#include "life/universe.hpp"

namespace life {

/// Life, computed the plain way. Every faster engine is tested against it.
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
    void step(const KeepGoing& keep_going);
    void find_candidates(const KeepGoing& keep_going);
    std::vector<Cell> decide_changes(const KeepGoing& keep_going) const;
    void apply(const std::vector<Cell>& changes);

    void add_dead_neighbours(Position position);
    void add_if_missing(Position position);
    int live_neighbours(Position position) const;
    bool gives_birth_from_nothing() const;

    std::unique_ptr<Rule> rule_;
    std::unique_ptr<Edges> edges_;
    std::unique_ptr<CellStore> store_;
};

}  // namespace life
