#pragma once

#include <optional>

#include "engines/hashlife/quadtree.hpp"
#include "life/error.hpp"
#include "life/universe.hpp"

namespace life {

/// What the wings may ask of an engine that holds too many cells to take or give one at a time.
class FastUniverse : public Universe {
public:
    /// As place(), for cells of one state.
    virtual void paint(const Strips& strips, State state) = 0;
    /// Brings the tree's cells to life.
    virtual void plant(const TreePtr& tree);

    /// The live cells in the window, in no promised order.
    virtual void for_each_strip(const Area& window, const StripSink& sink) const = 0;
    virtual TreePtr tree() const;
    virtual Wide exact_population() const;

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

// These take any universe, and use the wider interface if it has one.

TreePtr tree_of(const Universe& universe);
Wide exact_population_of(const Universe& universe);

/// `keep_going` is told how many generations are done. Returns false if it stopped the run.
bool advance_and_report(Universe& universe, std::uint64_t generations,
                        const std::function<bool(std::uint64_t)>& keep_going);

/// Throws Error if that is too many.
void check_can_list(Wide cells);

/// Throws the Error for a pattern that has reached the end of the coordinates.
[[noreturn]] void refuse_to_leave_the_plane();
/// The Error for a pattern that needs more than the engine's memory.
struct OutOfRoom : Error {
    using Error::Error;
};
[[noreturn]] void refuse_to_outgrow(std::uint64_t memory_mib);

}  // namespace life
