#include "system/temporary_folder.hpp"

#include <unistd.h>

#include "system/failure.hpp"

namespace life {
namespace {

// The space is there so that a path that is not quoted fails at once, and not on a student's machine.
std::string name_start() {
    return std::filesystem::absolute(std::filesystem::temp_directory_path()) / "life ";
}

}  // namespace

bool TemporaryFolder::is_one(const std::filesystem::path& folder) {
    return folder.string().starts_with(name_start()) && folder.string().size() == name_start().size() + 6;
}

TemporaryFolder::TemporaryFolder() {
    std::string name = name_start() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        cannot("make", name);
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace life
