#include "classroom/submission.hpp"

#include <algorithm>

#include "classroom/archives.hpp"
#include "judge/course/lesson.hpp"
#include "judge/sources/includes.hpp"
#include "judge/sources/paths.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::classroom {
namespace {

namespace fs = std::filesystem;

/// The length of the ending that marks it as an archive, or 0.
std::size_t archive_ending(const fs::path& file) {
    for (const std::string_view ending : {".zip", ".tar.gz", ".tgz", ".tar"}) {
        if (lowercase(file.filename().string()).ends_with(ending)) {
            return ending.size();
        }
    }
    return 0;
}

bool is_hidden(const std::string& name) {
    return name.starts_with('.') || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini";
}

bool is_generated_or_hidden(const fs::path& path) {
    return std::any_of(path.begin(), path.end(), [](const fs::path& part) {
        const std::string name = part.string();
        return is_hidden(name) || name == "build" || name == kata::library_headers_folder ||
               name == "CMakeFiles" || name.starts_with("cmake-build-");
    });
}

/// Gathers source files, up to a limit on their size together.
class SourceCollector {
public:
    void add_archive(const fs::path& file, const std::string& prefix) {
        const auto wanted = [&](const std::string& path, std::uintmax_t size) { return takes(path, size); };
        for (const auto& [path, text] : read_archive(file, wanted)) {
            files_[prefix + path] = kata::plain_text(text);
        }
    }

    void add_folder(const fs::path& folder) {
        for (fs::recursive_directory_iterator at(folder); at != fs::recursive_directory_iterator(); ++at) {
            const fs::path path = at->path().lexically_relative(folder);
            if (is_generated_or_hidden(path)) {
                at.disable_recursion_pending();
            } else if (at->is_symlink() && *fs::relative(at->path(), folder).begin() == "..") {
                throw Error(
                    formatted("it is refused, because '{}' is a link that leads outside it", path.string()));
            } else if (at->is_regular_file() && archive_ending(path) > 0) {
                add_inner_archive(at->path(), path.generic_string() + "/");
            } else if (at->is_regular_file() && takes(path, at->file_size())) {
                files_[path.generic_string()] = kata::plain_text(read_file(at->path()));
            }
        }
        if (sources().empty() && !inner_problem_.empty()) {
            throw Error(inner_problem_);
        }
    }

    /// With any other file that has a name which one of them includes.
    kata::Sources sources() const {
        std::set<std::string> included;
        for (const auto& [path, text] : files_) {
            for (const std::string& name : kata::names_included_by(text)) {
                included.insert(kata::file_name_of(name));
            }
        }
        kata::Sources sources = files_;
        std::erase_if(sources, [&](const auto& file) {
            return !kata::is_source_file(file.first) && !included.contains(kata::file_name_of(file.first));
        });
        return sources;
    }

private:
    /// A bad archive matters only if the folder holds nothing else.
    void add_inner_archive(const fs::path& file, const std::string& prefix) {
        try {
            add_archive(file, prefix);
        } catch (const Error& error) {
            inner_problem_ = file.filename().string() + ": " + error.what();
        }
    }

    bool takes(const fs::path& path, std::uintmax_t size) {
        if (is_generated_or_hidden(path)) {
            return false;
        }
        if (!kata::is_source_file(path)) {  // It is kept in case a source includes it.
            const bool has_room = size <= largest_other_file && other_bytes_ < most_source_mib << 20;
            other_bytes_ += has_room ? size : 0;
            return has_room;
        }
        bytes_ += size;
        if (bytes_ > most_source_mib << 20) {
            throw Error(formatted("it is refused, because it holds over {} MiB of C++", most_source_mib));
        }
        return true;
    }

    static constexpr std::uintmax_t largest_other_file = 65536;

    std::uintmax_t bytes_ = 0;
    std::uintmax_t other_bytes_ = 0;
    kata::Sources files_;
    std::string inner_problem_;
};

}  // namespace

std::vector<Submission> submissions_in(const fs::path& folder, const fs::path& passed_over) {
    if (!fs::is_directory(folder)) {
        throw Error(folder.string() +
                    " is not a folder: name the one that holds a folder or a zip for each student");
    }
    std::set<fs::path> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        std::error_code ignored;
        if (!is_hidden(entry.path().filename()) && !fs::equivalent(entry.path(), passed_over, ignored)) {
            paths.insert(entry.path());
        }
    }
    std::vector<Submission> submissions;
    std::set<std::string> taken;  // In lower case, since each name is also that of a file.
    for (const fs::path& path : paths) {
        const std::string whole = path.filename();
        const std::string name = printable(whole.substr(0, whole.size() - archive_ending(path)));
        std::string unique = name;
        for (int count = 2; !taken.insert(lowercase(unique)).second; ++count) {
            unique = formatted("{} ({})", name, count);
        }
        submissions.push_back({unique, path});
    }
    return submissions;
}

kata::Sources read_submission(const fs::path& path) {
    SourceCollector collector;
    try {
        if (fs::is_directory(path)) {
            collector.add_folder(path);
        } else if (fs::is_regular_file(path) && archive_ending(path) > 0) {
            collector.add_archive(path, "");
        } else {
            throw Error("it is neither a folder nor a zip");
        }
    } catch (const fs::filesystem_error& error) {
        throw Error("it cannot be read: " + error.code().message());
    }
    kata::Sources sources = collector.sources();
    if (sources.empty()) {
        throw Error("it is empty, or holds no C++ files");
    }
    return sources;
}

}  // namespace life::classroom
