#pragma once

#include <functional>
#include <optional>

#include "life/cell.hpp"

namespace life {

/// Something that an engine has just done, in the middle of a generation.
struct StepEvent {
    enum class Kind { copied, voted, added, decided, applied, dropped };

    Kind kind;
    std::optional<Position> cell{};
    // Of a decision.
    bool was_alive = false;
    int neighbours = 0;
    bool lives = false;
};

/// What an engine holds for each position: in its board, and in a second structure if it has one.
struct EngineState {
    std::function<int(Position)> board;
    /// Nothing where there is no entry.
    std::function<std::optional<int>(Position)> side{};
};

/// The state is valid only during the call.
using StepObserver = std::function<void(const StepEvent&, const EngineState&)>;

}  // namespace life
