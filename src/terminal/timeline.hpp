#pragma once

#include <deque>

#include "terminal/scene.hpp"

namespace life::terminal {

/// The scenes so far, for stepping back and for undo. Past its budget it forgets the oldest
/// generations first, and only then the scenes that undo returns to.
class Timeline {
public:
    explicit Timeline(ScenePtr first, std::size_t budget_bytes = std::size_t{128} << 20);

    const ScenePtr& now() const { return entries_.back().scene; }

    /// The scene that this one was stepped from, or null if this one was edited or that one is forgotten.
    ScenePtr before() const;

    void add_generation(ScenePtr scene);
    void add_edit(ScenePtr scene);
    /// Makes this scene part of the last edit, so that one undo takes back a whole stroke of the mouse.
    void extend_edit(ScenePtr scene);

    // Both return false if there is nowhere to go.
    bool step_back();
    /// Returns to the moment before the last edit.
    bool undo();

private:
    struct Entry {
        ScenePtr scene;
        bool is_edit;
        /// The generation that it was stepped from.
        std::uint64_t came_from = 0;
    };

    void add(Entry entry);
    void erase(std::size_t index);

    std::deque<Entry> entries_;
    std::size_t budget_bytes_;
    std::size_t bytes_ = 0;
};

}  // namespace life::terminal
