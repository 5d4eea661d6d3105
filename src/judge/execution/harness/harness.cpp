// Linked into every test program that is built for the judge. It writes the log that test_log.hpp describes
// to the file KATA_LOG, and gives each test its own limits.

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <pthread.h>
#include <sys/time.h>
#include <unistd.h>

#include <gtest/gtest.h>

namespace {

constexpr int most_failures_logged = 10;

int log_file = -1;
/// A process that a test starts, as a death test does, must keep out of the log.
pid_t log_owner = 0;

int setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::atoi(value) : 0;
}

[[noreturn]] void give_up_on_the_log() {
    std::fprintf(stderr, "\nlife kata cannot write its test log: %s\n", std::strerror(errno));
    _exit(1);
}

void log_event(const char* kind, const char* path, int line, std::string text) {
    std::replace(text.begin(), text.end(), '\n', '\x1F');
    std::string event = kind + ("\t" + std::string(path != nullptr ? path : "")) + "\t" +
                        std::to_string(line) + "\t" + text + "\n";
    while (getpid() == log_owner && !event.empty()) {
        const ssize_t count = write(log_file, event.data(), event.size());
        if (count < 0) {
            give_up_on_the_log();
        }
        event.erase(0, static_cast<std::size_t>(count));
    }
}

void log_event(const char* kind, const std::string& text = "") {
    log_event(kind, "", 0, text);
}

/// The processor time is the one that counts, so a busy machine is fair. A browser keeps the time itself.
void restart_limits() {
#ifndef __wasi__
    const itimerval processor_time{{0, 0}, {setting("KATA_CPU_SECONDS"), 0}};
    setitimer(ITIMER_PROF, &processor_time, nullptr);
    alarm(static_cast<unsigned>(setting("KATA_WALL_SECONDS")));
#endif
}

/// A thread's whole stack counts against the limit on memory, however little of it is used.
void shrink_thread_stacks() {
#ifdef __GLIBC__
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{2} << 20);
    pthread_setattr_default_np(&attributes);
#endif
}

// Before the student's own globals, which may loop, fail or start other programs.
[[gnu::constructor(101)]] void start_up() {
    restart_limits();
    shrink_thread_stacks();
    if (const char* path = std::getenv("KATA_LOG")) {
        log_file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        log_owner = getpid();
        unsetenv("KATA_LOG");
        if (log_file < 0) {
            give_up_on_the_log();
        }
        log_event("begin");
    }
}

class Logger : public testing::EmptyTestEventListener {
    void OnTestProgramStart(const testing::UnitTest& all) override {
        for (int suite = 0; suite < all.total_test_suite_count(); ++suite) {
            for (int index = 0; index < all.GetTestSuite(suite)->total_test_count(); ++index) {
                const testing::TestInfo& test = *all.GetTestSuite(suite)->GetTestInfo(index);
                log_event(test.should_run() ? "test" : "disabled", test.file(), test.line(), name_of(test));
            }
        }
        // A global's constructor may have failed an expectation before this listener was made.
        for (int part = 0; part < all.ad_hoc_test_result().total_part_count(); ++part) {
            OnTestPartResult(all.ad_hoc_test_result().GetTestPartResult(part));
        }
    }

    void OnTestStart(const testing::TestInfo& test) override {
        failures_ = 0;
        const std::string value = test.value_param() != nullptr ? test.value_param() : "";
        const bool is_readable = !value.empty() && value.find("-byte object") == std::string::npos;
        parameter_ = is_readable ? "\nGetParam() is " + value : "";
        restart_limits();
        log_event("start", name_of(test));
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        const std::string message = std::string(result.summary()).substr(0, 20000);
        const bool is_exception = result.file_name() == nullptr && message.find("C++ exception") < 10;
        if (!result.failed() || (!is_exception && ++failures_ > most_failures_logged)) {
            return;
        }
        log_event(is_exception ? "threw" : "failure", result.file_name(), result.line_number(),
                  message + parameter_);
        if (!is_exception && setting("KATA_STOP_AT_FAILURE") != 0 && getpid() == log_owner) {
            log_event("end", "failed");
            log_event("finish");
            _exit(0);
        }
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        failures_ = 0;
        parameter_.clear();
        log_event("end", test.result()->Passed() ? "passed" : "other");
    }

    void OnTestProgramEnd(const testing::UnitTest& /*all*/) override { log_event("finish"); }

    static std::string name_of(const testing::TestInfo& test) {
        return test.test_suite_name() + std::string(".") + test.name();
    }

    int failures_ = 0;
    std::string parameter_;
};

const bool is_listening = (testing::UnitTest::GetInstance()->listeners().Append(new Logger), true);

}  // namespace

// Weak, so that a test file may bring its own. Failures are in the log, so any status but 0 means
// that something went wrong on the way out, such as a leaked mock.
[[gnu::weak]] int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    [[maybe_unused]] const int failures = RUN_ALL_TESTS();
    return is_listening ? 0 : 1;
}
