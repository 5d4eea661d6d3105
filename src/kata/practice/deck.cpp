#include "kata/practice/deck.hpp"

#include "kata/course/manifest.hpp"
#include "life/error.hpp"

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

Deck load_deck(const std::filesystem::path& file) {
    const Table manifest = Table::read(file, {"version", "lesson", "questions", "card"});
    Deck deck{manifest.text("lesson"), {}, manifest.strings("questions")};
    for (const Table& card : manifest.tables("card", {"id", "rule", "question", "seconds_to_green"})) {
        deck.cards.push_back({card.text("id"), card.prose("rule"), card.prose("question"),
                              card.number_or_zero("seconds_to_green")});
    }
    return deck;
}

}  // namespace life::kata
