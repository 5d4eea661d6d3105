#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace life {

struct Command {
    /// The program, which is looked for on the PATH, and its arguments. No shell reads them.
    std::vector<std::string> words;
    std::filesystem::path folder = ".";
    /// "NAME=value". The program sees only these, and our own PATH and the like.
    std::vector<std::string> environment{};
    std::chrono::seconds time_limit{120};
    /// 0 is no limit, which the sanitizers need.
    std::size_t memory_mib = 4096;
    std::size_t output_bytes = std::size_t{4} << 20;
    /// What it must be able to read, and to write, if it is run in a sandbox.
    std::vector<std::filesystem::path> inputs{};
    std::vector<std::filesystem::path> outputs{};
    /// Where the system allows it, its memory is laid out in the same way each time.
    bool has_fixed_addresses = false;
};

struct ProcessResult {
    enum class End { exited, signalled, timed_out, flooded };

    End end = End::exited;
    /// The exit status or the signal. A program that could not start exits with 127.
    int code = 0;
    /// Standard output and standard error together.
    std::string output{};

    bool succeeded() const { return end == End::exited && code == 0; }
};

/// Thrown out of work that is no longer wanted.
struct Cancelled : std::exception {};

class Processes {
public:
    virtual ~Processes() = default;

    /// Runs the command with no input. When it returns, nothing that the command started is alive.
    /// Several threads may call it at once. It may throw Cancelled.
    virtual ProcessResult run(const Command& command) = 0;
};

}  // namespace life
