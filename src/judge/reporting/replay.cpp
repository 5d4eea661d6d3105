#include "judge/reporting/replay.hpp"

#include <algorithm>
#include <cctype>

#include "judge/reporting/pages.hpp"
#include "judge/sources/diff.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

std::string time_away(const Attempt& attempt) {
    const std::optional<std::int64_t> seconds = attempt.longest_away_from_green;
    return seconds ? formatted("{} min {} s", *seconds / 60, *seconds % 60) : "not kept";
}

std::string share_test_first(const Attempt& attempt) {
    return formatted("{} of {} changes", attempt.test_first.good, attempt.test_first.total);
}

std::string kind_of_diff_line(const std::string& line) {
    if (line.starts_with("+++ ") || line.starts_with("@@")) {
        return "place";
    }
    if (line.starts_with('+')) {
        return "added";
    }
    return line.starts_with('-') ? "removed" : "same";
}

std::string diff_html(Sources before, Sources after) {
    std::string html;
    for (const auto& [path, text] : overlaid(before, after)) {
        const std::string diff =
            unified_diff({path, plain_text(before[path])}, {path, plain_text(after[path])});
        for (const std::string& line : lines_of(diff.substr(diff.find('\n') + 1))) {
            html += page_part("diff_line", fmt::arg("kind", kind_of_diff_line(line)),
                              fmt::arg("text", html_text(replaced(line, "\t", "    "))));
        }
    }
    return html.empty() ? "Nothing changed." : html;
}

std::string attempt_html(std::size_t number, const Attempt& attempt, Sources before,
                         const FilesOf& files_of) {
    std::string lights;
    std::string saves;
    for (std::size_t count = 0; const auto& [check, remark] : attempt.saves) {
        const std::optional<Sources> files = files_of(check.work);
        const std::string id = formatted("{}.{}", number, ++count);
        const std::string light = html_text(check.light);
        const std::string time = html_text(check.time);
        const char letter = static_cast<char>(std::toupper(static_cast<unsigned char>(light[0])));
        lights += page_part("light", fmt::arg("id", id), fmt::arg("light", light), fmt::arg("time", time),
                            fmt::arg("letter", letter));
        saves += page_part("save", fmt::arg("id", id), fmt::arg("light", light), fmt::arg("time", time),
                           fmt::arg("letter", letter),
                           fmt::arg("remark", remark.empty() ? "" : "Here " + html_text(remark) + "."),
                           fmt::arg("diff", files ? diff_html(before, *files)
                                                  : "The files of this save are not kept on this machine."));
        before = files.value_or(before);
    }
    return page_part("attempt", fmt::arg("number", number), fmt::arg("lights", lights),
                     fmt::arg("saves", saves));
}

}  // namespace

std::string log_text(const std::vector<Lesson>& lessons, const History& history) {
    std::vector<Save> saves;
    for (const Lesson& lesson : lessons) {
        for (const Attempt& attempt : attempts_at(lesson, history)) {
            std::ranges::copy(attempt.saves, std::back_inserter(saves));
        }
    }
    std::ranges::stable_sort(saves, {}, [](const Save& save) { return save.check.time; });
    std::string text;
    for (const auto& [check, remark] : saves) {
        text += printable(trimmed(formatted("{}  {:<18} {:<6} {}{}", check.time, check.lesson, check.light,
                                            check.passed ? "passed  " : "", remark))) +
                "\n";
    }
    return text.empty() ? "Nothing has been checked yet.\n" : text;
}

std::string comparison_text(const std::vector<Attempt>& attempts) {
    std::string text = "Attempt  Saves  Cycles  Longest away from green  Failing test first\n";
    for (std::size_t number = 0; const Attempt& attempt : attempts) {
        text += formatted("{:<9}{:<7}{:<8}{:<25}{}\n", ++number, attempt.saves.size(), attempt.cycles,
                          time_away(attempt), share_test_first(attempt));
    }
    return text;
}

std::string replay_page(const Lesson& lesson, const std::vector<Attempt>& attempts, const FilesOf& files_of) {
    std::string rows;
    std::string sections;
    for (std::size_t number = 0; const Attempt& attempt : attempts) {
        rows +=
            page_part("attempt_row", fmt::arg("number", ++number), fmt::arg("saves", attempt.saves.size()),
                      fmt::arg("cycles", attempt.cycles), fmt::arg("longest", time_away(attempt)),
                      fmt::arg("test_first", share_test_first(attempt)));
        sections += attempt_html(number, attempt, lesson.fresh_files(), files_of);
    }
    return whole_page("Your attempts at " + lesson.id,
                      page_part("replay", fmt::arg("rows", rows), fmt::arg("attempts", sections)));
}

}  // namespace life::kata
