#pragma once

#include "life/formats.hpp"

namespace life::formats {

/// As the # lines of rle and mc.
std::string name_and_comments(const Metadata& about);

std::string write_rle(const Universe& universe, const Metadata& about);
std::string write_cells(const Universe& universe, const Metadata& about);
std::string write_matrix(const Universe& universe, const Metadata& about);
std::string write_kata(const Universe& universe, const Metadata& about);
std::string write_life106(const Universe& universe, const Metadata& about);
std::string write_macrocell(const Universe& universe, const Metadata& about);
std::string write_stats(const Universe& universe, const Metadata& about);

}  // namespace life::formats
