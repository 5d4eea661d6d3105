#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/comparison_report.hpp"
#include "text/formatted.hpp"

namespace life {
namespace {

// Okabe and Ito's colours, which most colour-blind readers can tell apart.
constexpr std::array line_colours{"#d55e00", "#e69f00", "#009e73", "#0072b2",
                                  "#cc79a7", "#56b4e9", "#000000", "#999999"};

constexpr std::array cell_labels{"10", "100", "1,000", "10,000", "100,000", "1,000,000"};
constexpr std::array time_labels{"1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"};
constexpr double decade_across = 68;
constexpr double decade_up = 50;
constexpr double plot_width = decade_across * (cell_labels.size() - 1);
constexpr double plot_height = decade_up * (time_labels.size() - 1);

std::string axes(const std::string& title) {
    std::string svg = formatted(R"(<text x="{0}" y="-16" text-anchor="middle" font-size="16">{1}</text>
<text x="{0}" y="{2}" text-anchor="middle">live cells</text>
)",
                                plot_width / 2, title, plot_height + 38);
    for (std::size_t index = 0; index < cell_labels.size(); ++index) {
        svg += formatted(
            R"(<path d="M{0} 0v{1}" stroke="#ddd"/><text x="{0}" y="{2}" text-anchor="middle">{3}</text>
)",
            decade_across * static_cast<double>(index), plot_height, plot_height + 18, cell_labels.at(index));
    }
    for (std::size_t index = 0; index < time_labels.size(); ++index) {
        svg += formatted(
            R"(<path d="M0 {0}h{1}" stroke="#ddd"/><text x="-6" y="{0}" dy="4" text-anchor="end">{2}</text>
)",
            plot_height - decade_up * static_cast<double>(index), plot_width, time_labels.at(index));
    }
    return svg;
}

std::string line_and_key(const Series& series, std::size_t index) {
    std::string points;
    for (const Sample& sample : series.samples) {
        points +=
            formatted("{:.1f},{:.1f} ", decade_across * (std::log10(static_cast<double>(sample.cells)) - 1),
                      plot_height - decade_up * std::max(std::log10(sample.seconds) + 6, 0.0));
    }
    const std::size_t key_x = index % 3 * 125;
    const std::size_t key_y = static_cast<std::size_t>(plot_height) + 62 + index / 3 * 20;
    return formatted(R"(<polyline points="{0}" fill="none" stroke="{1}" stroke-width="2.5"/>
<path d="M{2} {3}h16" stroke="{1}" stroke-width="4"/><text x="{2}" y="{3}" dx="20" dy="4">{4}, k = {5:.1f}</text>
)",
                     points, line_colours.at(index % line_colours.size()), key_x, key_y, series.engine,
                     series.exponent());
}

}  // namespace

std::string comparison_as_svg(const std::vector<Series>& all) {
    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="920" height="460" viewBox="0 0 920 460" font-family="sans-serif" font-size="12">
<title>The time for one generation on each engine, on log-log axes</title>
<rect width="920" height="460" rx="8" fill="#fff"/>
)";
    for (const std::string board : {"dense", "sparse"}) {
        svg += formatted("<g transform=\"translate({} 44)\">\n", board == "dense" ? 66 : 522) +
               axes("One generation of a " + board + " board");
        std::size_t index = 0;
        for (const Series& series : all) {
            svg += series.board == board ? line_and_key(series, index++) : "";
        }
        svg += "</g>\n";
    }
    return svg + "</svg>\n";
}

}  // namespace life
