#pragma once

#include <optional>

#include "engines/quadtree.hpp"
#include "life/universe.hpp"

namespace life {

/// What other modules may ask of an engine that holds too many cells to take or give one at a time.
class FastUniverse : public Universe {
public:
    virtual void set_cells(const Strips& strips, State state) = 0;
    /// Brings the tree's cells to life.
    virtual void place_tree(const TreePtr& tree);

    /// The live cells in the window, in no promised order.
    virtual void for_each_strip(const Area& window, const StripSink& sink) const = 0;
    virtual TreePtr tree() const;
    virtual Int128 exact_population() const;

    /// The generations finished since it was made. It may be asked from within a KeepGoing.
    virtual std::uint64_t generations_run() const = 0;

    void place(const std::vector<Cell>& cells) final;
    std::uint64_t population() const final;
    Area bounds() const override;
    /// Throws Error if there are too many to list.
    std::vector<Position> cells_in(const Area& window) const final;

protected:
    /// `board` is nothing if it is infinite.
    explicit FastUniverse(std::optional<Area> board = std::nullopt) : board_(board) {}

    /// Throws Error if a cell is off the board.
    void check_on_board(const Strips& strips) const;

private:
    std::optional<Area> board_;
};

}  // namespace life
