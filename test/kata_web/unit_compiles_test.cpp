#include "kata_web/executor/unit_compiles.hpp"

#include <gmock/gmock.h>

#include "text/strings.hpp"

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// It has one precompiled header. A step fails if its JSON mentions `failing`.
class FakeHost : public Host {
public:
    Json ask(const std::string& question, const Json& details) override {
        if (question == "keep_headers") {
            list_ = details;
        }
        if (question == "kept_among") {
            return {"layer", "object"};
        }
        Json results = Json::array();
        for (const Json& step : question == "run_steps" ? details : results) {
            results.push_back({{"key", step.at("key")},
                               {"succeeded", !mentions(step.dump(), failing)},
                               {"messages", error},
                               {"bytes", 1}});
        }
        return question == "headers" ? list_ : results;
    }

    std::string failing = "nothing";
    std::string error;

private:
    Json list_ = Json::array();
};

class AUnitInABrowser : public testing::Test {
protected:
    AUnitInABrowser() { headers.add({.layers = {"layer"}, .objects = {"object"}, .outside = {"vector"}}); }

    UnitObject compiled(const std::string& code) {
        return compile_units({{{{"src/a.cpp", code}, {"src/a.hpp", ""}}, "src/a.cpp"}}, steps, headers).at(0);
    }

    FakeHost host;
    ToolSteps steps{host};
    HeaderList headers{host};
};

TEST_F(AUnitInABrowser, UsesAHeaderOnlyIfItIncludesAllThatTheHeaderDoes) {
    EXPECT_THAT(compiled("#include <vector>\n").companions, ElementsAre("object"));
    EXPECT_THAT(compiled("#include <string>\n").companions, IsEmpty());
}

TEST_F(AUnitInABrowser, IsCompiledWithoutTheHeaderIfThatWouldHideALateInclude) {
    host.failing = "-fsyntax-only";

    EXPECT_THAT(compiled("#include \"a.hpp\"\n#include <vector>\n").companions, IsEmpty());
}

TEST_F(AUnitInABrowser, IsCompiledAgainOnlyIfItsErrorMayBeTheHeaders) {
    host.failing = "-include-pch";

    host.error = "expected ';'";
    EXPECT_FALSE(compiled("#include <vector>\n").step.succeeded);
    host.error = "redefinition of 'f'";
    EXPECT_TRUE(compiled("#include <vector>\n").step.succeeded);
}

}  // namespace
}  // namespace life::kata
