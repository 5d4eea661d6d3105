#pragma once

#include "kata/compiling/includes.hpp"
#include "life/error.hpp"

namespace life::kata {

enum class Flavour { plain, sanitized, optimised, covered };

/// Something that was built. It stays where it is for as long as this program runs.
struct Built {
    std::filesystem::path file;
    std::string warnings{};
};

/// what() is all that the compiler or the linker said.
class BuildFailure : public Error {
public:
    using Error::Error;
};

/// The name under which a test program looks for a shared library in the folder that it runs in.
inline const std::string swappable_library = "liblesson.so";

/// Each function throws BuildFailure if the code is at fault. Several threads may call them at once.
class Compiler {
public:
    enum class Target { program, test_program, shared_library };

    virtual ~Compiler() = default;

    virtual Built compile(const Closure& closure, const std::string& unit, Flavour flavour) = 0;

    /// The command that reads what objects of the covered flavour count.
    virtual std::vector<std::string> gcov() = 0;

    /// Its warnings are those of the inputs.
    virtual Built link(const std::vector<Built>& inputs, Target target, Flavour flavour) = 0;
};

}  // namespace life::kata
