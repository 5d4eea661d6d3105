#pragma once

#include "judge/warming/preamble.hpp"
#include "kata_native/building/compiler.hpp"

namespace life::kata {

struct WarmedHeader {
    Precompiled precompiled;
    /// Of the unit's object when it was warmed. An object grows with the templates that the header lacks.
    std::uintmax_t object_bytes = 0;
};

/// The list, in the cache, of the headers that have been warmed for the units of one name.
class WarmedHeaders {
public:
    WarmedHeaders(const Compiler& compiler, const std::string& unit);

    /// Those that cannot change what this unit means. The one that has most of its headers is first.
    std::vector<WarmedHeader> usable_for(const Preamble& preamble, BuildMode mode) const;

    void add(const WarmedHeader& header) const;

private:
    const BuildCache& cache_;
    std::filesystem::path file_;
};

}  // namespace life::kata
