#include "kata_files/rounds.hpp"

#include <algorithm>
#include <cstdlib>

#include "kata_files/folders.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/json.hpp"

namespace life::kata {
namespace {

constexpr int round_version = 1;

std::string round_to_json(const Round& round) {
    return json_text({{"version", round_version},
                      {"card", round.card},
                      {"seconds", round.seconds},
                      {"seconds_used", round.seconds_used},
                      {"lights", round.lights},
                      {"over", round.is_over},
                      {"kata", round.kata}});
}

/// Nothing if it is damaged. The next round then begins, and this one's files stay as they are.
std::optional<Round> read_round(const std::filesystem::path& file, int number) {
    try {
        const Json json = Json::parse(read_file(file));
        if (json.at("version") > round_version) {
            throw Error(file.string() + ": a later release of life wrote this round. Use that release");
        }
        return Round{number,
                     json.at("card"),
                     json.at("seconds"),
                     json.at("seconds_used"),
                     json.at("lights").get<std::vector<std::string>>(),
                     json.at("over"),
                     json.value("kata", "")};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

}  // namespace

int Rounds::next_number() const {
    int last = 0;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (const std::string name = entry.path().filename();
            name.starts_with("round-") && name.size() < 12) {
            last = std::max(last, std::atoi(name.substr(6).c_str()));
        }
    }
    return last + 1;
}

std::optional<Round> Rounds::last() const {
    const int number = next_number() - 1;
    const std::filesystem::path file = folder_of(number) / "round.json";
    return exists(file) ? read_round(file, number) : std::nullopt;
}

Round Rounds::begin(const Lesson& lesson, const std::string& card, std::int64_t seconds) const {
    Round round{.number = next_number(), .card = card, .seconds = seconds, .kata = lesson.id};
    write_sources(folder_of(round.number), overlaid(lesson.starter, {{"README.md", lesson.text}}));
    save(round);
    return round;
}

std::string Rounds::kata_of(const std::filesystem::path& round_folder) {
    return read_round(round_folder / "round.json", 0).value_or(Round()).kata;
}

void Rounds::save(const Round& round) const {
    write_file(folder_of(round.number) / "round.json", round_to_json(round));
}

}  // namespace life::kata
