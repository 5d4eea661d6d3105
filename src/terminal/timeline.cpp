#include "terminal/timeline.hpp"

#include <algorithm>

namespace life::terminal {
namespace {

std::size_t bytes_of(const Scene& scene) {
    std::size_t bytes = 256 + 2 * scene.cells->bytes();
    for (const std::string& comment : scene.about.comments) {
        bytes += sizeof(std::string) + comment.size();
    }
    return bytes;
}

}  // namespace

Timeline::Timeline(ScenePtr first, std::size_t budget_bytes) : budget_bytes_(budget_bytes) {
    add_generation(std::move(first));
}

ScenePtr Timeline::before() const {
    if (entries_.size() < 2 || entries_.back().is_edit) {
        return nullptr;
    }
    const ScenePtr& previous = entries_[entries_.size() - 2].scene;
    return previous->about.generation == entries_.back().came_from ? previous : nullptr;
}

void Timeline::add_generation(ScenePtr scene) {
    add({std::move(scene), false, entries_.empty() ? 0 : now()->about.generation});
}

void Timeline::add_edit(ScenePtr scene) {
    add({std::move(scene), true});
}

void Timeline::extend_edit(ScenePtr scene) {
    if (entries_.back().is_edit) {
        erase(entries_.size() - 1);
    }
    add_edit(std::move(scene));
}

bool Timeline::step_back() {
    if (!before()) {
        return false;
    }
    erase(entries_.size() - 1);
    return true;
}

bool Timeline::undo() {
    const auto edit = std::find_if(entries_.rbegin(), entries_.rend() - 1,
                                   [](const Entry& entry) { return entry.is_edit; });
    const auto kept = static_cast<std::size_t>(entries_.rend() - edit - 1);
    while (kept > 0 && entries_.size() > kept) {
        erase(entries_.size() - 1);
    }
    return kept > 0;
}

void Timeline::add(Entry entry) {
    bytes_ += bytes_of(*entry.scene);
    entries_.push_back(std::move(entry));
    while (bytes_ > budget_bytes_ && entries_.size() > 2) {
        const auto last = entries_.end() - 1;
        const auto spare = std::adjacent_find(
            entries_.begin(), last,
            [](const Entry& one, const Entry& next) { return !one.is_edit && !next.is_edit; });
        erase(spare == last ? 0 : static_cast<std::size_t>(spare - entries_.begin()));
    }
}

void Timeline::erase(std::size_t index) {
    bytes_ -= bytes_of(*entries_[index].scene);
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace life::terminal
