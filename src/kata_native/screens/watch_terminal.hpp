#pragma once

#include <chrono>
#include <optional>

#include "judge/reporting/text_style.hpp"

namespace life::kata {

/// The student's screen and keyboard while a lesson is watched.
class WatchTerminal {
public:
    /// Given for ever once there can be no more keys.
    static constexpr int end_of_input = -1;

    virtual ~WatchTerminal() = default;

    virtual TextStyle style() const = 0;
    virtual void show(const std::string& page) = 0;
    /// A page that another will soon replace. Only a screen that can be redrawn shows it.
    virtual void show_meanwhile(const std::string& page) = 0;
    virtual void ring_bell() = 0;
    /// Ctrl-C comes as 'q'.
    virtual std::optional<int> wait_for_key(std::chrono::milliseconds timeout) = 0;
};

}  // namespace life::kata
