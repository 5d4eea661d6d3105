#pragma once

#include "kata_native/building/compiler.hpp"
#include "system/temporary_folder.hpp"

// What gcov and nm can tell of objects that were built in the coverage mode. Each function throws Error if
// its tool is missing.

namespace life::kata {

/// One run's count of the lines that were reached.
class LineCounter {
public:
    LineCounter(const Sources& sources, std::vector<std::filesystem::path> objects);

    /// Makes a command that runs the objects' program leave its counts here.
    void attach_to(Command& command) const;

    /// Each executable line of the objects, and whether it was reached.
    std::map<SourceLine, bool> lines(const Words& gcov, Processes& processes) const;

private:
    std::filesystem::path counts_of(const std::filesystem::path& object) const;

    std::vector<std::filesystem::path> objects_;
    TemporaryFolder folder_;
};

CompiledUnit describe_object(const std::filesystem::path& object, const Sources& sources, Compiler& compiler,
                             Processes& processes);

std::map<SourceLine, bool> lines_in_listing(const std::string& gcov_listing);

}  // namespace life::kata
