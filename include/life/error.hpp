#pragma once

#include <stdexcept>

namespace life {

/// Bad input or a limit reached. what() gives the cause, in words meant for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace life
