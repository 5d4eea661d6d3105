#pragma once

#include <istream>
#include <ostream>

void run(std::istream& in, std::ostream& out);
