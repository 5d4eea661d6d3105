#include "kata/judging/coverage.hpp"

#include <sstream>

#include "life/error.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace life::kata {

namespace fs = std::filesystem;

Coverage::Coverage(Processes& processes, std::vector<std::string> gcov, const Sources& files, Objects objects)
    : processes_(processes), gcov_(std::move(gcov)), objects_(std::move(objects)) {
    write_sources(folder_.path(), files);
    for (const auto& [unit, object] : objects_) {
        write_scratch_file(counts_of(object));
        fs::copy_file(fs::path(object.file).replace_extension(".gcno"),
                      counts_of(object).replace_extension(".gcno"), fs::copy_options::overwrite_existing);
    }
}

/// An object puts its counts beside itself, under whatever GCOV_PREFIX says.
fs::path Coverage::counts_of(const Built& object) const {
    return folder_.path() / fs::canonical(object.file).relative_path().replace_extension(".gcda");
}

TestProgram Coverage::counting(const fs::path& program) const {
    TestProgram counted{.file = program, .environment = {"GCOV_PREFIX=" + folder_.path().string()}};
    for (const auto& [unit, object] : objects_) {
        counted.outputs.push_back(counts_of(object));
    }
    return counted;
}

LineMap Coverage::lines() const {
    LineMap all;
    for (const auto& [unit, object] : objects_) {  // Those from src/ come before those from test/.
        if (fs::is_empty(counts_of(object))) {
            fs::remove(counts_of(object));
        }
        Command command{.words = gcov_, .folder = folder_.path(), .inputs = {folder_.path()}};
        command.words.insert(command.words.end(), {"-t", "-r", counts_of(object).replace_extension(".o")});
        const ProcessResult result = processes_.run(command);
        if (result.code == 127) {
            throw Error("an open lesson needs " + gcov_.front() +
                        " to see which lines are tested: install gcc, or for clang, llvm");
        }
        for (const auto& [path, lines] : lines_in_listing(result.output)) {
            for (const auto& [number, is_reached] : lines) {
                if (unit.starts_with("src/") || all[path].contains(number)) {
                    all[path][number] = all[path][number] || is_reached;
                }
            }
        }
    }
    return all;
}

LineMap lines_in_listing(const std::string& listing) {
    LineMap lines;
    std::string path;
    for (const std::string& line : lines_of(listing)) {
        std::istringstream fields(line);
        std::string count;
        int number = 0;
        std::string text;
        if (!std::getline(fields >> std::ws, count, ':') || !(fields >> number) ||
            !std::getline(fields, text)) {
            continue;
        }
        if (number == 0 && text.starts_with(":Source:")) {
            path = fs::path(text.substr(8)).lexically_normal().generic_string();
        } else if (count == "#####" || count == "=====" ||
                   (!count.empty() && std::isdigit(static_cast<unsigned char>(count.front())) != 0)) {
            lines[path][number] = lines[path][number] || (count != "#####" && count != "=====");
        }
    }
    return lines;
}

}  // namespace life::kata
