#pragma once

#include <gmock/gmock.h>

#include "judge/execution/lesson_executor.hpp"
#include "judge/sources/includes.hpp"

namespace life::kata {

/// The results of a batch do not depend on each other, so a test states them one request at a time.
class MockExecutor : public LessonExecutor {
public:
    MOCK_METHOD(BuildResult, build_one, (const BuildRequest& request));
    MOCK_METHOD(RunResult, run_one, (const RunRequest& request));
    MOCK_METHOD(BuildResult, parse, (const Sources& sources, const std::vector<std::string>& units),
                (override));

    std::vector<BuildResult> build(const std::vector<BuildRequest>& batch,
                                   const OnProgress& /*on_progress*/) override {
        std::vector<BuildResult> results(batch.size());
        std::ranges::transform(batch, results.begin(),
                               [this](const BuildRequest& each) { return build_one(each); });
        return results;
    }

    std::vector<RunResult> run(const std::vector<RunRequest>& batch) override {
        std::vector<RunResult> results(batch.size());
        std::ranges::transform(batch, results.begin(),
                               [this](const RunRequest& each) { return run_one(each); });
        return results;
    }
};

/// All the text that goes into a build.
inline std::string text_in(const BuildRequest& request) {
    std::string text;
    for (const std::string& unit : request.units) {
        for (const auto& [path, content] : included_sources(request.sources, unit).files) {
            text += content + "\n";
        }
    }
    return text;
}

/// A stand-in for a compiler. The program's ID is the text that went in, so a test can tell which one is run.
inline BuildResult built_as_text(const BuildRequest& request) {
    return {.succeeded = true, .program = text_in(request)};
}

MATCHER_P(Builds, text, "") {
    return text_in(arg).find(text) != std::string::npos;
}

MATCHER_P(Runs, text, "") {
    return arg.program.find(text) != std::string::npos;
}

inline std::string logged(const std::string& kind, const std::string& text = "",
                          const SourceLine& place = {}) {
    return kind + "\t" + place.path + "\t" + std::to_string(place.number) + "\t" + text + "\n";
}

/// What a program with the one test T.One does.
inline RunResult its_test_passes() {
    return {.test_log = logged("test", "T.One") + logged("start", "T.One") + logged("end", "passed") +
                        logged("finish")};
}

inline RunResult its_test_fails() {
    return {.test_log = logged("test", "T.One") + logged("start", "T.One") +
                        logged("failure", "it is wrong") + logged("end") + logged("finish")};
}

inline RunResult its_test_ends_the_program(Ending ending, const Crash& crash = {}) {
    return {.ending = ending, .test_log = logged("test", "T.One") + logged("start", "T.One"), .crash = crash};
}

}  // namespace life::kata
