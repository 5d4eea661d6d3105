#include "judge/execution/readable.hpp"

#include <algorithm>

#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

constexpr std::size_t longest_run = 100;
constexpr std::size_t longest_line = 280;

std::string without_object_bytes(std::string line) {
    const std::string mark = "-byte object <";
    for (std::size_t at = line.find(mark); at != std::string::npos; at = line.find(mark)) {
        const std::size_t start = at == 0 ? 0 : line.find_last_not_of("0123456789", at - 1) + 1;
        line.replace(start, std::min(line.find('>', at), line.size() - 1) + 1 - start, unprintable_object);
    }
    return line;
}

/// Two rows of 4096 and 4097 dots differ only in their count, so that is what is shown.
std::string with_runs_counted(const std::string& line) {
    std::string counted;
    for (std::size_t at = 0, length = 0; at < line.size(); at += length) {
        length = std::min(line.find_first_not_of(line[at], at), line.size()) - at;
        counted +=
            length > longest_run ? formatted("<{} times '{}'>", length, line[at]) : line.substr(at, length);
    }
    return counted;
}

std::size_t start_of_character(const std::string& line, std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(line[at]) & 0xC0U) == 0x80U) {
        --at;
    }
    return at;
}

std::string without_its_middle(const std::string& line) {
    const std::size_t head = start_of_character(line, longest_line - 110);
    const std::size_t tail = start_of_character(line, line.size() - 70);
    return formatted("{} <{} more characters> {}", line.substr(0, head), tail - head, line.substr(tail));
}

}  // namespace

std::string readable(const std::string& message) {
    std::string text;
    for (const std::string& whole : lines_of(message)) {
        std::string line = without_object_bytes(whole);
        line = line.size() > longest_run ? with_runs_counted(line) : line;
        text += (line.size() > longest_line ? without_its_middle(line) : line) + "\n";
    }
    return message.empty() || message.ends_with('\n') ? text : text.substr(0, text.size() - 1);
}

}  // namespace life::kata
