#pragma once

#include <filesystem>
#include <optional>

#include "judge/course/lesson.hpp"

namespace life::kata {

struct Round {
    int number = 0;
    std::string card{};
    std::int64_t seconds = 0;
    std::int64_t seconds_used = 0;
    /// "red", "amber" or "green", for each save.
    std::vector<std::string> lights{};
    bool is_over = false;
    /// Empty in a round that release 1.0 began, which is of the retreat's usual lesson.
    std::string kata{};
};

/// A folder for each round. None is ever moved, emptied or deleted, so a save that comes late still lands.
class Rounds {
public:
    explicit Rounds(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path folder_of(int number) const {
        return folder_ / ("round-" + std::to_string(number));
    }
    std::optional<Round> last() const;
    /// Makes the next folder, with the lesson's text and starter.
    Round begin(const Lesson& lesson, const std::string& card, std::int64_t seconds) const;
    void save(const Round& round) const;
    int next_number() const;

    /// Of the round in that folder.
    static std::string kata_of(const std::filesystem::path& round_folder);

private:
    std::filesystem::path folder_;
};

}  // namespace life::kata
