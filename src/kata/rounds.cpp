#include "kata/rounds.hpp"

#include <algorithm>
#include <cstdlib>

#include "kata/json.hpp"
#include "life/error.hpp"
#include "system/files.hpp"

namespace life::kata {

const Card& Deck::card(const std::string& id) const {
    std::string ids;
    for (const Card& card : cards) {
        if (card.id == id) {
            return card;
        }
        ids += (ids.empty() ? "" : ", ") + card.id;
    }
    throw Error("there is no card '" + id + "': choose from " + ids);
}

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
    return exists(file) ? round_from_json(read_file(file), number) : std::nullopt;
}

Round Rounds::begin(const Lesson& lesson, const std::string& card, std::int64_t seconds) const {
    Round round{next_number(), card, seconds};
    write_sources(folder_of(round.number), overlaid(lesson.starter, {{"README.md", lesson.text}}));
    save(round);
    return round;
}

void Rounds::save(const Round& round) const {
    write_file(folder_of(round.number) / "round.json", round_to_json(round));
}

}  // namespace life::kata
