#pragma once

#include <unordered_set>

#include "engines/plain/cell_budget.hpp"
#include "engines/plain/rule_table.hpp"
#include "engines/step_observer.hpp"
#include "life/edges.hpp"
#include "life/hash_store.hpp"
#include "life/universe.hpp"

namespace life {

/// Each live cell adds one to the count of each of its neighbours. The rule must not have B0, since a
/// position that no live cell is near is never looked at.
class CounterEngine : public Universe {
public:
    CounterEngine(const Rule& rule, const Shape& shape, CellBudget budget, StepObserver observer);

    void place(const std::vector<Cell>& cells) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;
    std::uint64_t population() const override { return live_.size(); }
    Area bounds() const override;
    std::vector<Position> cells_in(const Area& window) const override;

private:
    using Positions = std::unordered_set<Position, PositionHash>;
    using Counts = std::unordered_map<Position, int, PositionHash>;

    bool step(const KeepGoing& keep_going);
    void notify(const StepEvent& event, const Counts& counts) const;

    RuleTable rule_;
    std::unique_ptr<Edges> edges_;
    CellBudget budget_;
    StepObserver observer_;
    Positions live_;
};

}  // namespace life
