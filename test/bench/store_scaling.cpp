// How the cost of one generation grows with the number of cells, for each store.

#include <algorithm>
#include <cstdio>
#include <map>

#include <benchmark/benchmark.h>

#include "life/engines.hpp"
#include "life/formats.hpp"

namespace life {
namespace {

void one_generation(benchmark::State& state, const std::string& engine) {
    const Size size{state.range(0), state.range(0)};
    std::unique_ptr<Universe> universe;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        state.PauseTiming();
        // A new soup each time, or the processor learns the branches of the small one by heart.
        const Pattern soup = random_pattern(size, 0.5, seed);
        universe = make_universe({engine}, soup.about.rule, {EdgeKind::wrap, size});
        fill(*universe, soup);
        state.ResumeTiming();
        universe->advance(1, always);
    }
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        if (runs.front().run_type == Run::RT_Iteration) {
            // The quickest repetition is the one that the rest of the machine disturbed least.
            const Run& best = *std::ranges::min_element(runs, {}, &Run::GetAdjustedCPUTime);
            ConsoleReporter::ReportRuns({best});
            times_[best.run_name.function_name][std::stoi(best.run_name.args)] = best.GetAdjustedCPUTime();
        }
    }

    void Finalize() override {
        for (const auto& [engine, times] : times_) {
            std::printf("%s: four times the cells cost %.1f times as much\n", engine.c_str(),
                        times.rbegin()->second / times.begin()->second);
        }
    }

private:
    /// By engine, and then by the side of the board.
    std::map<std::string, std::map<int, double>> times_;
};

}  // namespace
}  // namespace life

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    for (const char* engine : {"list", "hash"}) {
        benchmark::RegisterBenchmark(engine, life::one_generation, engine)
            ->Arg(64)
            ->Arg(128)
            ->Repetitions(8)
            ->MinTime(0.1)
            ->Unit(benchmark::kMillisecond);
    }
    life::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
