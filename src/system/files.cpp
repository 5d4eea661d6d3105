#include "system/files.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <random>
#include <unistd.h>

#include "life/error.hpp"
#include "system/failure.hpp"
#include "text/formatted.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

bool write_all(const File& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

void write_in_place(const fs::path& path, std::string_view bytes, const char* mode) {
    const File file(std::fopen(path.c_str(), mode));
    if (!write_all(file, bytes)) {
        cannot("write", path);
    }
}

bool is_device_or_pipe(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

/// The file that a write to this path changes, with links followed.
fs::path target_of(const fs::path& path) {
    std::error_code problem;
    fs::path target = fs::weakly_canonical(fs::absolute(path, problem), problem);
    if (problem) {
        cannot("write", path, problem.value());
    }
    return target;
}

}  // namespace

void check_input_size(std::uintmax_t size, const std::string& name) {
    if (size > largest_input) {
        throw Error(formatted("{} holds more than the limit of {} MiB", name, largest_input >> 20));
    }
}

std::string read_blocks(const std::string& name, const std::function<std::size_t(char*, std::size_t)>& read) {
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = read(block.data(), block.size())) {
        check_input_size(bytes.size() + count, name);
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::string read_file(const fs::path& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        cannot("read", path);
    }
    if (fs::is_regular_file(path)) {
        check_input_size(fs::file_size(path), path);
    }
    std::string bytes = read_blocks(
        path, [&](char* block, std::size_t size) { return std::fread(block, 1, size, file.get()); });
    if (std::ferror(file.get()) != 0) {
        cannot("read", path);
    }
    return bytes;
}

void check_writable(const fs::path& path) {
    if (is_device_or_pipe(path)) {
        return;
    }
    const fs::path target = target_of(path);
    if (fs::is_directory(target)) {
        cannot("write", path, EISDIR);
    }
    if (access(target.parent_path().c_str(), W_OK) != 0 ||
        (fs::exists(target) && access(target.c_str(), W_OK) != 0)) {
        cannot("write", path);
    }
}

void write_scratch_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    write_in_place(path, bytes, "wb");
}

void append_to_file(const fs::path& path, std::string_view bytes) {
    write_in_place(path, bytes, "ab");
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (is_device_or_pipe(path)) {
        return write_in_place(path, bytes, "wb");
    }
    check_writable(path);
    const fs::path target = target_of(path);
    const fs::path draft = target.parent_path() / formatted(".life-{:08x}.tmp", std::random_device()());
    const File file(std::fopen(draft.c_str(), "wbx"));
    std::error_code ignored;
    if (file && fs::exists(target)) {
        fs::permissions(draft, fs::status(target).permissions(), ignored);
    }
    if (!write_all(file, bytes) || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        fs::remove(draft, ignored);
        cannot("write", path, cause);
    }
}

}  // namespace life
