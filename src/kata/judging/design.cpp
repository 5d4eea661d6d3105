#include "kata/judging/design.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>

#include "kata/compiling/includes.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

const std::set<std::string> stream_names{"cin",     "cout",  "cerr",    "clog",   "wcin",     "wcout",
                                         "wcerr",   "stdin", "stdout",  "stderr", "printf",   "puts",
                                         "putchar", "scanf", "getchar", "usleep", "nanosleep"};

/// What the symbol is to a student, if it is a standard stream or a way to sleep.
std::optional<std::string> edge_symbol(const std::string& symbol) {
    const std::string name = symbol.substr(symbol.rfind(':') + 1);
    if (symbol.starts_with("std::") && stream_names.contains(name)) {
        return "std::" + name;
    }
    if (symbol.ends_with("sleep") || symbol.find("this_thread::sleep") != std::string::npos) {
        return "sleep";
    }
    const bool is_scanf = symbol.starts_with("__isoc") && symbol.ends_with("_scanf");
    return stream_names.contains(symbol) || is_scanf ? std::optional(is_scanf ? "scanf" : symbol)
                                                     : std::nullopt;
}

/// A header's inline code may end up in main.cpp's object alone, so its words are looked at instead.
std::set<std::string> edge_words_in(const std::string& header) {
    std::string code = code_only(header);
    std::ranges::replace_if(
        code, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }, ' ');
    std::set<std::string> found;
    std::istringstream words(code);
    for (std::string word; words >> word;) {
        if (stream_names.contains(word) || word == "this_thread") {
            found.insert(word);
        }
    }
    return found;
}

void find_wired_streams(const Sources& code, const std::map<std::string, std::vector<std::string>>& needs,
                        Design& design) {
    for (const auto& [path, text] : code) {
        std::set<std::string> names = needs.contains(path) ? std::set<std::string>() : edge_words_in(text);
        for (const std::string& symbol : needs.contains(path) ? needs.at(path) : std::vector<std::string>()) {
            if (const auto name = edge_symbol(symbol)) {
                names.insert(*name);
            }
        }
        if (!names.empty() && !is_edge_file(path)) {
            design.faults.push_back(
                formatted("{} uses {}. Only src/main.cpp and src/adapters.cpp may: pass in a stream or an "
                          "interface of your own, "
                          "so that a test can stand in for it.",
                          path, fmt::join(names, " and ")));
        }
    }
}

std::vector<std::string> lines_of_file(const std::string& text) {
    std::vector<std::string> lines{""};  // They are counted from 1.
    for (const std::string& line : lines_of(text)) {
        lines.emplace_back(trimmed(line));
    }
    return lines;
}

}  // namespace

bool is_edge_file(const std::string& path) {
    return path == "src/main.cpp" || path == "src/adapters.cpp";
}

double Design::merit() const {
    return !faults.empty() || total == 0 ? 0
                                         : std::min(1.0, static_cast<double>(100 * covered) /
                                                             static_cast<double>(percent_to_cover * total));
}

Design design_of(const Sources& code, const LineMap& lines,
                 const std::map<std::string, std::vector<std::string>>& needs) {
    Design design;
    find_wired_streams(code, needs, design);
    std::size_t edge_lines = 0;
    for (const auto& [path, reached] : lines) {
        const std::vector<std::string> text = lines_of_file(code.contains(path) ? code.at(path) : "");
        for (const auto& [number, is_reached] : reached) {
            // A closing brace holds only destructors, and some of those run only after an exception.
            if (const auto index = static_cast<std::size_t>(number);
                index < text.size() && text[index] != "}") {
                ++(is_edge_file(path) ? edge_lines : design.total);
                if (!is_edge_file(path) && !is_reached) {
                    design.unreached.push_back(formatted("{}:{}: {}", path, number, text[index]));
                }
            }
        }
    }
    design.covered = design.total - design.unreached.size();
    if (edge_lines > std::min(most_edge_lines, design.total)) {
        design.faults.push_back(
            formatted("src/main.cpp and src/adapters.cpp hold {} executable lines, and your other files "
                      "{}. The two may hold at most {}, "
                      "and no more than the rest: move the logic to where a test can reach it.",
                      edge_lines, design.total, most_edge_lines));
    }
    return design;
}

}  // namespace life::kata
