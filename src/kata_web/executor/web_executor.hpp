#pragma once

#include "kata_web/executor/unit_compiles.hpp"
#include "kata_web/executor/web_runner.hpp"

namespace life::kata {

/// Builds with clang as WebAssembly, and runs programs in the browser's workers.
class WebExecutor : public LessonExecutor {
public:
    explicit WebExecutor(Host& host) : host_(host), steps_(host), headers_(host) {}

    std::vector<BuildResult> build(const std::vector<BuildRequest>& batch,
                                   const OnProgress& on_progress) override;
    BuildResult parse(const Sources& sources, const std::vector<std::string>& units) override;
    std::vector<RunResult> run(const std::vector<RunRequest>& batch) override;

private:
    std::map<std::string, CompiledUnit> described(const WebProgram& program);

    Host& host_;
    ToolSteps steps_;
    HeaderList headers_;
    std::map<ProgramId, WebProgram> programs_;
};

}  // namespace life::kata
