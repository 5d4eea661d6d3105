#pragma once

#include "engines/step_observer.hpp"
#include "life/cell_store.hpp"
#include "life/rule.hpp"
#include "life/universe.hpp"

namespace life {

/// The core's own Board, for one generation. A decorator round its store and another round its rule tell
/// the observer what it does; Board knows nothing of them.
std::unique_ptr<Universe> make_observed_board(const Rule& rule, const Shape& shape,
                                              std::unique_ptr<CellStore> store, StepObserver observer);

}  // namespace life
