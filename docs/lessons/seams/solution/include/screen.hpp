#pragma once

#include <string>

class Screen {
public:
    virtual ~Screen() = default;
    virtual void write_line(const std::string& line) = 0;  // It is seen at once.
};
