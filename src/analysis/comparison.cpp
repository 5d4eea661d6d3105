#include "analysis/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

#include "life/engines.hpp"
#include "life/formats.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace life {
namespace {

/// After a generation this slow, the next board could take the list sixteen times as long.
constexpr double slow_seconds = 0.04;

std::uint64_t heap_in_use() {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

double processor_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

/// One blinker in each 32x32 tile.
Pattern sparse_board(std::int64_t side) {
    return {.for_each_run = [side](const RunSink& sink) {
        for (std::int64_t y = 1; y < side; y += 32) {
            for (std::int64_t x = 0; x < side; x += 32) {
                sink({x, y}, 3);
            }
        }
    }};
}

Sample sample_of(const std::string& engine, const Pattern& pattern, std::int64_t side) {
    Sample sample{side, 0, HUGE_VAL};
    std::uint64_t polls = 0;
    // The first run counts the calls of keep_going, so that the second can measure the heap at the last one.
    for (int run = 0; run < 3 || (run < 12 && sample.seconds < slow_seconds / 4); ++run) {
        const std::uint64_t heap_before = heap_in_use();
        const auto universe =
            make_universe({.name = engine, .threads = 1}, pattern.about.rule, {EdgeKind::wrap, {side, side}});
        fill(*universe, pattern);
        sample.cells = universe->population();
        std::uint64_t asked = 0;
        const double start = processor_seconds();
        universe->advance(1, [&] {
            if (++asked == polls && run == 1 && heap_in_use() > heap_before) {
                sample.bytes = heap_in_use() - heap_before;
            }
            return true;
        });
        sample.seconds = std::min(sample.seconds, std::max(processor_seconds() - start, 1e-9));
        polls = asked;
    }
    return sample;
}

Series series_of(const std::string& engine, bool is_dense) {
    Series series{engine, is_dense ? "dense" : "sparse"};
    // Beyond these sizes a hash map outgrows the processor's cache, and that would be what we measured.
    for (std::int64_t side = is_dense ? 16 : 64; side <= (is_dense ? 256 : 1024); side *= 2) {
        series.samples.push_back(
            sample_of(engine, is_dense ? random_pattern({side, side}, 0.5, 1) : sparse_board(side), side));
        if (series.samples.size() >= 2 && series.samples.back().seconds > slow_seconds) {
            break;
        }
    }
    return series;
}

}  // namespace

double Series::exponent() const {
    const auto count = static_cast<double>(samples.size());
    double sum_x = 0;
    double sum_y = 0;
    double sum_xx = 0;
    double sum_xy = 0;
    for (const Sample& sample : samples) {
        const double x = std::log(static_cast<double>(sample.cells));
        const double y = std::log(sample.seconds);
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    return (count * sum_xy - sum_x * sum_y) / (count * sum_xx - sum_x * sum_x);
}

std::vector<Series> compare_engines(const std::function<void(std::size_t, std::size_t)>& on_progress) {
    std::vector<std::string> engines = engine_names();
    std::erase(engines, "auto");
    std::vector<Series> all;
    for (const bool is_dense : {true, false}) {
        for (const std::string& engine : engines) {
            all.push_back(series_of(engine, is_dense));
            on_progress(all.size(), 2 * engines.size());
        }
    }
    return all;
}

}  // namespace life
