#pragma once

#include <functional>
#include <memory>
#include <string>

#include "life/formats.hpp"

namespace life::formats {

/// The bytes of a pattern, which last for as long as any copy of this does.
struct Input {
    std::shared_ptr<const void> owner;
    std::string_view bytes;
    /// To be called now and then while reading. A large file is mapped, and this gives back the memory of
    /// what has been read, so that its text and its cells need not both fit.
    std::function<void()> release_memory = [] {};
};

Input input_of(std::string text);

/// A file, or standard input for "-", unzipped if it is gzipped. `name` is for messages. Throws Error.
Input read_input(const std::string& path, const std::string& name);

/// As the public read_pattern.
Pattern read_pattern(const Input& input, const std::string& source, const ReadOptions& options);

}  // namespace life::formats
