#include "judge/reporting/lesson_list.hpp"

#include "text/formatted.hpp"

namespace life::kata {

std::string lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed) {
    std::string text;
    std::string track;
    for (const Lesson& lesson : lessons) {
        text += lesson.track == track ? "" : lesson.track + "\n";
        track = lesson.track;
        text += formatted("  [{}] {:<18} {:>6}  {}\n", passed.contains(lesson.id) ? 'x' : ' ', lesson.id,
                          lesson.minutes > 0 ? formatted("{} min", lesson.minutes) : "", lesson.title);
    }
    return text;
}

std::string short_lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed) {
    std::string text;
    std::string track;
    int column = 0;
    for (const Lesson& lesson : lessons) {
        if (lesson.track != track) {
            track = lesson.track;
            text += (text.empty() ? "" : "\n") + track;
            column = 0;
        }
        text += formatted("{}  [{}] {:<18}", column++ % 3 == 0 ? "\n" : "",
                          passed.contains(lesson.id) ? 'x' : ' ', lesson.id);
    }
    return text + "\n";
}

}  // namespace life::kata
