#include "judge/advice/next_task.hpp"

#include <algorithm>

#include "text/formatted.hpp"

namespace life::kata {

std::string hint_for(const NextTask& task, std::size_t shown) {
    if (task.hints.empty()) {
        return "There is no hint for this. The verdict has all the information that we have.";
    }
    const std::size_t index = std::min(shown, task.hints.size() - 1);
    return formatted("Hint {} of {}. {}", index + 1, task.hints.size(), task.hints[index]);
}

}  // namespace life::kata
