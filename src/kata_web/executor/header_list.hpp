#pragma once

#include "judge/warming/preamble.hpp"
#include "kata_web/executor/tool_commands.hpp"

namespace life::kata {

/// The precompiled headers that this browser has made. The host keeps the list between visits.
class HeaderList {
public:
    explicit HeaderList(Host& host) : host_(host) {}

    /// Those that cannot change what the unit means, with the most useful first.
    std::vector<LayeredHeader> usable_for(const Preamble& preamble, BuildMode mode);

    void add(const LayeredHeader& header);

private:
    /// The newest is first.
    const std::vector<LayeredHeader>& all();

    Host& host_;
    std::optional<std::vector<LayeredHeader>> all_;
};

/// A step that compiles only if the header hides no missing or late #include. None if it cannot hide one.
std::optional<ToolStep> order_check_for(const Preamble& preamble, const LayeredHeader& header);

}  // namespace life::kata
