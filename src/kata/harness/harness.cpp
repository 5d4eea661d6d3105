// Linked into every test program that the runner builds. It writes what happens to the file KATA_REPORT,
// one event to a line and as it happens, so that the report survives a crash.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sys/time.h>
#include <unistd.h>

#include <gtest/gtest.h>

namespace {

int setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::atoi(value) : 0;
}

/// Each test has its own limits. The processor time is the one that counts, so a busy machine is fair.
void restart_limits() {
    const itimerval processor_time{{0, 0}, {setting("KATA_CPU_SECONDS"), 0}};
    setitimer(ITIMER_PROF, &processor_time, nullptr);
    alarm(static_cast<unsigned>(setting("KATA_WALL_SECONDS")));
}

class Reporter : public testing::EmptyTestEventListener {
    void OnTestProgramStart(const testing::UnitTest& all) override {
        for (int suite = 0; suite < all.total_test_suite_count(); ++suite) {
            for (int index = 0; index < all.GetTestSuite(suite)->total_test_count(); ++index) {
                const testing::TestInfo& test = *all.GetTestSuite(suite)->GetTestInfo(index);
                if (test.is_reportable()) {
                    report(test.should_run() ? "test" : "disabled", name_of(test));
                }
            }
        }
    }

    void OnTestStart(const testing::TestInfo& test) override {
        failures_ = 0;
        const std::string value = test.value_param() != nullptr ? test.value_param() : "";
        const bool is_readable = !value.empty() && value.find("-byte object") == std::string::npos;
        parameter_ = is_readable ? "\nGetParam() is " + value : "";
        restart_limits();
        report("start", name_of(test));
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed() || ++failures_ > 10) {
            return;
        }
        const std::string message = std::string(result.summary()).substr(0, 20000);
        const bool has_place = result.file_name() != nullptr;
        const bool is_exception = !has_place && message.find("C++ exception") < 10;
        const std::string place =
            has_place ? result.file_name() + (":" + std::to_string(result.line_number())) + ": " : "";
        report(is_exception ? "threw" : "failure", place + message + parameter_);
        if (!is_exception && setting("KATA_STOP_AT_FAILURE") != 0) {
            report("end", "failed");
            report("finish", "");
            _exit(0);
        }
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        failures_ = 0;
        report("end", test.result()->Passed() ? "passed" : "other");
    }

    void OnTestProgramEnd(const testing::UnitTest& /*all*/) override { report("finish", ""); }

    static std::string name_of(const testing::TestInfo& test) {
        return test.test_suite_name() + std::string(".") + test.name();
    }

    void report(const char* event, std::string text) {
        std::replace(text.begin(), text.end(), '\n', '\x1F');
        if (file_ != nullptr && getpid() == process_) {
            std::fprintf(file_, "%s %s\n", event, text.c_str());
            std::fflush(file_);
        }
    }

    std::FILE* file_ =
        std::getenv("KATA_REPORT") != nullptr ? std::fopen(std::getenv("KATA_REPORT"), "w") : nullptr;
    pid_t process_ = getpid();
    int failures_ = 0;
    std::string parameter_;
};

// Before the student's own globals, which may loop.
[[gnu::constructor(101)]] void limit_start_up() {
    restart_limits();
}

const bool is_listening = (testing::UnitTest::GetInstance()->listeners().Append(new Reporter), true);

}  // namespace

// Weak, so that a test file may bring its own. Failures are in the report, so any status but 0 means
// that something went wrong on the way out, such as a leaked mock.
[[gnu::weak]] int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    [[maybe_unused]] const int failures = RUN_ALL_TESTS();
    return is_listening ? 0 : 1;
}
