#pragma once

#include <string>

#include "system/temporary_folder.hpp"

namespace life {

class ScratchFolder : public TemporaryFolder {
public:
    /// Makes the folders on the way too.
    void write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;
};

}  // namespace life
