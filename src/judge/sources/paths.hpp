#pragma once

#include <string>
#include <string_view>

// A path here is only the name of a text in Sources, with slashes between its parts.

namespace life::kata {

/// "src/" of "src/a.cpp", and "" of "a.cpp".
std::string folder_of(const std::string& path);

/// "a.cpp" of "src/a.cpp".
std::string file_name_of(const std::string& path);

/// "a" of "src/a.cpp".
std::string stem_of(const std::string& path);

/// Without "." and "..", except that it starts with "../" if it leads above the folder that it starts in.
std::string normal_path(std::string_view path);

/// Whether a path, or the name in an #include, can lead only downwards from the folder that it is tried in.
bool stays_inside(const std::string& name);

/// Whether it is compiled, as a .cpp or a .cc file is, and not only included.
bool is_unit(const std::string& path);

bool is_source_file(const std::string& path);

/// Whether it is in include/, src/ or test/.
bool is_in_work_folder(const std::string& path);

}  // namespace life::kata
