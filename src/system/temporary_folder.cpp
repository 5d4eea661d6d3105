#include "system/temporary_folder.hpp"

#include <cstring>
#include <unistd.h>

#include "life/error.hpp"

namespace life {

TemporaryFolder::TemporaryFolder() {
    // The space is there so that a path that is not quoted fails at once, and not on a student's machine.
    std::string name = std::filesystem::temp_directory_path() / "life XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw Error("cannot make " + name + ": " + std::strerror(errno));
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace life
