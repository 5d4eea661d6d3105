#include "system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "system/failure.hpp"

namespace life {

FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        cannot("write", path);
    }
#ifndef __wasi__  // There each program has files of its own.
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
#endif
}

FileLock::~FileLock() {
    close(descriptor_);
}

}  // namespace life
