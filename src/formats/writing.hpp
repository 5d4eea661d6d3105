#pragma once

#include "life/formats.hpp"

namespace life::formats {

std::string write_rle(const Universe& universe, const Metadata& about);
std::string write_cells(const Universe& universe, const Metadata& about);
std::string write_matrix(const Universe& universe, const Metadata& about);
std::string write_kata(const Universe& universe, const Metadata& about);
std::string write_life106(const Universe& universe, const Metadata& about);
std::string write_stats(const Universe& universe, const Metadata& about);

}  // namespace life::formats
