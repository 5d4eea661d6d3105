#include "analysis/fate_report.hpp"

#include <algorithm>
#include <array>

#include "text/formatted.hpp"

namespace life {

std::string sparkline(const std::vector<std::uint64_t>& values, std::size_t width, bool has_unicode) {
    const std::array bars = has_unicode ? std::array{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
                                        : std::array{"_", ".", ":", "-", "=", "+", "*", "#"};
    const auto [least, most] = std::ranges::minmax(values);
    const std::size_t count = std::min(width, values.size());
    const auto start_of = [&](std::size_t bar) {
        return values.begin() + static_cast<std::ptrdiff_t>(bar * values.size() / count);
    };
    std::string line;
    for (std::size_t bar = 0; bar < count; ++bar) {
        const std::uint64_t value = *std::max_element(start_of(bar), start_of(bar + 1));
        line += bars.at((value - least) * (bars.size() - 1) / std::max<std::uint64_t>(most - least, 1));
    }
    return line;
}

std::string fate_as_text(const Fate& fate, std::uint64_t first_generation, bool has_unicode) {
    const std::uint64_t last = first_generation + fate.populations.size() - 1;
    std::string text = "Becomes:     " + fate.kind();
    if (!fate.cycle) {
        text += formatted(
            ": the whole pattern has not repeated by generation {} (use -g to run more generations)\n", last);
    } else {
        text += formatted(", from generation {}\n", first_generation + fate.cycle->from_generation);
        text += fate.cycle->period > 1 || fate.kind() == "spaceship"
                    ? formatted("Period:      {}\n", fate.cycle->period)
                    : "";
    }
    if (fate.kind() == "spaceship") {
        text += formatted("Moves:       {} in each period\nSpeed:       {}\n",
                          to_string(fate.cycle->displacement), speed_of(*fate.cycle));
    }
    const auto [least, most] = std::ranges::minmax(fate.populations);
    return text + formatted(
                      "Population:  {} at generation {}, {} at generation {}; minimum {}, maximum {}\n       "
                      "      {}\n",
                      fate.populations.front(), first_generation, fate.populations.back(), last, least, most,
                      sparkline(fate.populations, 64, has_unicode));
}

}  // namespace life
