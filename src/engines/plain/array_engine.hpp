#pragma once

#include "engines/plain/grid.hpp"
#include "engines/plain/rule_table.hpp"
#include "engines/step_observer.hpp"
#include "life/universe.hpp"

namespace life {

/// What the array engines share. Between generations every byte of the grid is 0 or 1.
class ArrayEngine : public Universe {
public:
    ArrayEngine(const Rule& rule, const Shape& shape, StepObserver observer);

    void place(const std::vector<Cell>& cells) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;
    std::uint64_t population() const override;
    Area bounds() const override;
    std::vector<Position> cells_in(const Area& window) const override;

protected:
    /// One generation. If keep_going stops it, it puts the grid back and returns false.
    virtual bool step(const KeepGoing& keep_going) = 0;

    /// Visits in reading order, and asks before each row. False if it was stopped.
    template <class Visit>
    bool for_each_position(const KeepGoing& keep_going, Visit visit) const {
        for (std::int64_t y = 0; y < grid_.size().height; ++y) {
            if (!keep_going()) {
                return false;
            }
            for (std::int64_t x = 0; x < grid_.size().width; ++x) {
                visit(Position{x, y});
            }
        }
        return true;
    }

    void notify(const StepEvent& event, const Grid* copy = nullptr) const {
        if (observer_) {
            call_observer(event, copy);
        }
    }

    RuleTable rule_;
    Grid grid_;

private:
    void call_observer(const StepEvent& event, const Grid* copy) const;

    StepObserver observer_;
};

/// Reads from a copy of the array, and writes to the original.
class CopyEngine : public ArrayEngine {
    using ArrayEngine::ArrayEngine;
    bool step(const KeepGoing& keep_going) override;
};

/// In place: a cell that changes is first given a marker, which remembers what it was.
class MarkersEngine : public ArrayEngine {
    using ArrayEngine::ArrayEngine;
    bool step(const KeepGoing& keep_going) override;
};

/// In place: bit 0 is this generation, and bit 1 the next.
class TwoBitEngine : public ArrayEngine {
    using ArrayEngine::ArrayEngine;
    bool step(const KeepGoing& keep_going) override;
};

}  // namespace life
