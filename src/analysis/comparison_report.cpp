#include "analysis/comparison_report.hpp"

#include "text/formatted.hpp"

namespace life {
namespace {

std::string short_time(double seconds) {
    return seconds < 1e-3 ? formatted("{:.0f} us", seconds * 1e6) : formatted("{:.1f} ms", seconds * 1e3);
}

std::string short_memory(std::optional<std::uint64_t> bytes) {
    if (!bytes) {
        return "-";
    }
    const double kib = static_cast<double>(*bytes) / 1024;
    return kib < 1024 ? formatted("{:.0f} KiB", kib) : formatted("{:.1f} MiB", kib / 1024);
}

std::string table_for(const std::vector<Series>& all, const std::string& board) {
    std::string sides = formatted("{:<17}", board + ": side");
    std::string cells = formatted("{:<17}", "live cells");
    std::size_t columns = 0;
    std::string rows;
    for (const Series& series : all) {
        if (series.board != board) {
            continue;
        }
        std::string times = formatted("{:<9}k = {:<4.1f}", series.engine, series.exponent());
        std::string memory(17, ' ');
        for (const Sample& sample : series.samples) {
            times += formatted("{:>10}", short_time(sample.seconds));
            memory += formatted("{:>10}", short_memory(sample.bytes));
        }
        for (; columns < series.samples.size(); ++columns) {
            sides += formatted("{:>10}", series.samples[columns].side);
            cells += formatted("{:>10}", series.samples[columns].cells);
        }
        rows += formatted("{}\n{}\n", times, memory);
    }
    return sides + "\n" + cells + "\n" + rows + "\n";
}

}  // namespace

std::string comparison_as_table(const std::vector<Series>& all) {
    return table_for(all, "dense") + table_for(all, "sparse") +
           "Each engine has two rows: its time and its memory for one generation.\n"
           "With N live cells, the time is proportional to N^k.\n";
}

}  // namespace life
