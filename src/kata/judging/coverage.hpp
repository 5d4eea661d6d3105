#pragma once

#include "kata/compiling/compiler.hpp"
#include "kata/judging/design.hpp"
#include "kata/judging/test_runner.hpp"
#include "system/temporary_folder.hpp"

namespace life::kata {

/// One run's count of the lines that were reached, by gcov. The objects are of the covered flavour.
class Coverage {
public:
    using Objects = std::map<std::string, Built>;

    /// `objects` are by the path of their source.
    Coverage(Processes& processes, std::vector<std::string> gcov, const Sources& files, Objects objects);

    /// The program, set to leave its counts here.
    TestProgram counting(const std::filesystem::path& program) const;

    /// The lines in the objects from src/, each reached if it was in any object. Throws Error if gcov fails.
    LineMap lines() const;

private:
    std::filesystem::path counts_of(const Built& object) const;

    Processes& processes_;
    std::vector<std::string> gcov_;
    Objects objects_;
    TemporaryFolder folder_;
};

/// From gcov's listing.
LineMap lines_in_listing(const std::string& listing);

}  // namespace life::kata
