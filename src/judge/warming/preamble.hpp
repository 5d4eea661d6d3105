#pragma once

#include "judge/sources/sources.hpp"

namespace life::kata {

/// Which of a unit's includes may be moved to a precompiled header, ahead of the unit's first line. One may
/// not if it depends on an #if or stands in a namespace, and none may if a macro could change its meaning.
class Preamble {
public:
    /// `files` hold the unit and what it includes, and must outlive this.
    Preamble(const Sources& files, const std::string& unit);

    const Sources& files() const { return files_; }
    const std::string& unit() const { return unit_; }

    /// The names of the system's headers that may move.
    const std::set<std::string>& outside() const { return outside_; }

    /// The paths of the lesson's headers, each after those that it includes.
    const std::vector<std::string>& headers() const { return headers_; }

    /// Those of them that may move, less the `left_out` and all that include one of those.
    Sources movable_headers(const std::set<std::string>& left_out = {}) const;

    /// The start of the unit, as far as the last line that brings in one of these. If any of the results
    /// compiles alone, moving them hides no error. The quickest to compile is first. "" needs no compiling.
    std::vector<std::string> lines_to_check(const std::set<std::string>& outside,
                                            const Sources& headers) const;

private:
    struct Include {
        /// Where its line is.
        std::size_t begin = 0;
        std::size_t end = 0;
        /// The path of a lesson's header, or else the name.
        std::string target;
        bool is_outside = false;
        /// What no earlier line has brought in.
        std::set<std::string> brought_in{};
    };
    struct File {
        std::vector<Include> includes;
        bool may_move = true;
    };

    void read(const std::string& path, std::set<std::string>& brought_in);
    File outline_of(const std::string& path);

    const Sources& files_;
    std::string unit_;
    std::map<std::string, File> outlines_;
    std::set<std::string> outside_;
    std::vector<std::string> headers_;
    /// These two count only the macros that may come before an include.
    bool has_macros_ = false;
    bool configures_headers_ = false;
};

}  // namespace life::kata
