#include "classroom/work.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/ranges.h>

#include "judge/sources/includes.hpp"
#include "judge/sources/paths.hpp"
#include "judge/sources/source_text.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::classroom {
namespace {

namespace fs = std::filesystem;
using kata::Sources;

/// The lesson whose folder the file is in, or "".
std::string lesson_around(const fs::path& file, const std::set<std::string>& lesson_ids) {
    std::string id;
    for (const fs::path& part : file.parent_path()) {
        id = lesson_ids.contains(part) ? part.string() : id;
    }
    return id;
}

/// The folder that is most like the lesson's: by name, then by how many of its files it has, then nearest.
std::optional<std::string> root_of(const kata::Lesson& lesson, const Sources& submission) {
    std::map<std::string, int> counts;
    for (const auto& [path, text] : submission) {
        for (const auto& [wanted, starter] : lesson.starter) {
            if (("/" + path).ends_with("/" + wanted)) {
                ++counts[path.substr(0, path.size() - wanted.size())];
            }
        }
    }
    const auto best = std::ranges::max_element(counts, {}, [&](const auto& root) {
        return std::tuple(("/" + root.first).ends_with("/" + lesson.id + "/"), root.second,
                          ~root.first.size());
    });
    return best == counts.end() ? std::nullopt : std::optional(best->first);
}

/// Takes the nearest file that has the path's name, wherever it is.
bool take_loose(const std::string& path, const Sources& submission, Sources& files) {
    std::optional<std::string> found;
    for (const auto& [candidate, text] : submission) {
        if (lowercase(fs::path(candidate).filename().string()) ==
                lowercase(fs::path(path).filename().string()) &&
            (!found || candidate.size() < found->size())) {
            found = candidate;
        }
    }
    return found && files.emplace(path, submission.at(*found)).second;
}

/// The student's own helpers, which are known only by being included.
void take_loose_helpers(const kata::Lesson& lesson, const Sources& submission, Sources& files) {
    for (std::size_t count = 0; count != files.size();) {
        count = files.size();
        const Sources tree = kata::overlaid(lesson.library, files);
        for (const auto& [path, text] : Sources(files)) {
            for (const std::string& name : kata::included_sources(tree, path).outside) {
                if (kata::stays_inside(name) && take_loose("include/" + name, submission, files)) {
                    take_loose("src/" + fs::path(name).stem().string() + ".cpp", submission, files);
                }
            }
        }
    }
}

/// An open lesson has no names to go by, so a file that includes GoogleTest is a test, and any other is code.
Sources sorted_into_folders(const Sources& loose) {
    Sources files;
    for (const auto& [path, text] : loose) {
        const bool is_test = kata::is_unit(path) && (text.find("gtest/gtest.h") != std::string::npos ||
                                                     text.find("gmock/gmock.h") != std::string::npos);
        files[(is_test ? "test/" : "src/") + fs::path(path).filename().string()] = text;
    }
    return files.contains("src/main.cpp") ? files : Sources();
}

std::string without_layout(const Sources& files) {
    std::string all;
    for (const auto& [path, text] : files) {
        all += kata::is_unit(path) ? kata::code_only(text) : "";
    }
    return kata::without_spaces(all);
}

void note_copies(const kata::Lesson& lesson, Work& work) {
    std::vector<std::string> copied;
    for (const auto& [folder, name] : {std::pair("src/", "code"), {"test/", "tests"}}) {
        const std::string solution = without_layout(kata::under(lesson.solution, folder));
        if (without_layout(kata::under(work.files, folder)) == solution &&
            without_layout(kata::under(lesson.starter, folder)) != solution) {
            copied.emplace_back(name);
        }
    }
    if (!copied.empty()) {
        work.notes.push_back(formatted("the same {} as the published solution", fmt::join(copied, " and ")));
    }
}

}  // namespace

Work work_for(const kata::Lesson& lesson, Sources submission, const std::set<std::string>& lesson_ids) {
    std::erase_if(submission, [&](const auto& file) {
        const std::string id = lesson_around(file.first, lesson_ids);
        return !id.empty() && id != lesson.id;
    });
    Work work;
    if (const auto root = root_of(lesson, submission)) {
        const auto read = [&](const std::string& path) {
            return submission.contains(*root + path) ? std::optional(submission.at(*root + path))
                                                     : std::nullopt;
        };
        work.files =
            kata::with_included_files(kata::in_work_folders(kata::sources_in(submission, *root)), read);
        if (!root->empty() && *root != lesson.id + "/") {
            work.notes.push_back("found in " + *root);
        }
    }
    const std::size_t in_place = work.files.size();
    std::vector<std::string> missing;
    if (lesson.is_open && in_place == 0) {
        work.files = sorted_into_folders(submission);
    }
    for (const std::string& path : lesson.required_files()) {
        if (!work.files.contains(path) && !take_loose(path, submission, work.files)) {
            missing.push_back(path);
        }
    }
    if (work.files.empty()) {
        return {{}, {"none of its files was handed in"}};
    }
    if (work.files.size() > in_place) {
        take_loose_helpers(lesson, submission, work.files);
        work.notes.emplace_back("loose files were moved into the lesson's folders");
    }
    if (!missing.empty()) {
        work.notes.push_back(formatted("missing {}, so the starter's was used", fmt::join(missing, " and ")));
        for (const std::string& path : missing) {
            work.files[path] = lesson.starter.at(path);
        }
    }
    note_copies(lesson, work);
    return work;
}

}  // namespace life::classroom
