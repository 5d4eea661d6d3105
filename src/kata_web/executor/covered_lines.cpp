#include "kata_web/executor/covered_lines.hpp"

#include <algorithm>

#include "judge/sources/paths.hpp"
#include "judge/sources/source_text.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// A template has one region for each of its instantiations, and it is enough that one was run.
using Spans = std::map<std::pair<TextPosition, TextPosition>, bool>;

/// The column of the first thing on the line that can be run, or 0.
int first_column_of_code(const std::string& line) {
    const std::size_t start = line.find_first_not_of(" \t\r{}();,\"");
    const std::vector<std::string> tokens = tokens_of(line.substr(std::min(start, line.size())));
    const auto is_a_mere_keyword = [](const std::string& token) {
        return token == "else" || token == "do" || token == "try" || token == "default" ||
               !is_identifier(token);
    };
    return std::ranges::all_of(tokens, is_a_mere_keyword) || line[start] == '#' ? 0
                                                                                : static_cast<int>(start) + 1;
}

/// Nothing if no region has it. As with gcov, a line is reached if any of its code is.
std::optional<bool> is_line_reached(TextPosition first, const Spans& spans) {
    std::optional<bool> around;
    std::optional<bool> starting;
    TextPosition innermost{};
    for (const auto& [span, was_run] : spans) {  // In order of their starts, and then of their ends.
        if (span.first <= first && first < span.second && (!around || innermost < span.first)) {
            around = was_run;
            innermost = span.first;
        } else if (span.first.line == first.line && first < span.first) {
            starting = starting.value_or(false) || was_run;
        }
    }
    return around || starting ? std::optional(around.value_or(false) || starting.value_or(false))
                              : std::nullopt;
}

}  // namespace

std::map<SourceLine, bool> covered_lines(const std::vector<CodeRegion>& regions, const Sources& sources) {
    std::map<std::string, Spans> by_file;
    for (const CodeRegion& region : regions) {
        if (const std::string path = normal_path(region.path); sources.contains(path)) {
            by_file[path][{region.begin, region.end}] |= region.was_run;
        }
    }
    std::map<SourceLine, bool> lines;
    for (const auto& [path, spans] : by_file) {
        for (int number = 1; const std::string& line : lines_of(code_only(sources.at(path)))) {
            const int column = first_column_of_code(line);
            if (const auto is_reached =
                    column == 0 ? std::nullopt : is_line_reached({number, column}, spans)) {
                lines[{path, number}] = *is_reached;
            }
            ++number;
        }
    }
    return lines;
}

}  // namespace life::kata
