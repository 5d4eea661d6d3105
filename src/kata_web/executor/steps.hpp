#pragma once

#include "judge/execution/lesson_executor.hpp"
#include "kata_web/executor/host.hpp"

// The host runs LLVM's tools, and keeps what they make.

namespace life::kata {

/// One run of a tool. It makes the file "output", or else its standard output is kept.
struct ToolStep {
    std::vector<std::string> words;
    Sources sources{};
    /// The keys of earlier steps, whose outputs it finds at built_path().
    std::vector<std::string> inputs{};

    /// Stands for all that the result depends on.
    std::string key() const;
};

struct StepResult {
    std::string key;
    bool succeeded = false;
    std::string messages{};
    std::size_t bytes = 0;
};

std::string built_path(const std::string& key);

class ToolSteps {
public:
    explicit ToolSteps(Host& host) : host_(host) {}

    /// The steps do not depend on each other. One that has been run before is not run again.
    std::vector<StepResult> run(const std::vector<ToolStep>& steps);
    StepResult run_one(const ToolStep& step) { return run({step}).at(0); }

    /// Those of the keys whose steps have succeeded, and whose outputs are still kept.
    std::set<std::string> kept_among(const std::set<std::string>& keys);

    std::string output_text(const StepResult& result);

private:
    Host& host_;
};

}  // namespace life::kata
