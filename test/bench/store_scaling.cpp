// How the cost of one generation grows with the number of cells, for each store.

#include <cstdio>
#include <map>

#include <benchmark/benchmark.h>

#include "life/engines.hpp"
#include "life/formats.hpp"

namespace life {
namespace {

void one_generation(benchmark::State& state, const std::string& engine) {
    const Size size{state.range(0), state.range(0)};
    const Pattern soup = random_pattern(size, 0.5, 1);
    while (state.KeepRunning()) {
        state.PauseTiming();
        const auto universe = make_universe({engine}, soup.about.rule, {EdgeKind::wrap, size});
        fill(*universe, soup);
        state.ResumeTiming();
        universe->advance(1, always);
    }
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            times_[run.run_name.function_name].push_back(run.GetAdjustedCPUTime());
        }
    }

    void Finalize() override {
        for (const auto& [engine, times] : times_) {
            std::printf("%s: four times the cells cost %.1f times as much\n", engine.c_str(),
                        times.back() / times.front());
        }
    }

private:
    std::map<std::string, std::vector<double>> times_;
};

}  // namespace
}  // namespace life

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    for (const char* engine : {"list", "hash"}) {
        benchmark::RegisterBenchmark(engine, life::one_generation, engine)
            ->Arg(32)
            ->Arg(64)
            ->Unit(benchmark::kMillisecond);
    }
    life::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
