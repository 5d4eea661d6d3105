#include "kata_web/commands/web_commands.hpp"
#include "life/error.hpp"

namespace life::kata::web {
namespace {

Json card_json(const Card& card) {
    return {{"id", card.id},
            {"rule", card.rule},
            {"question", card.question},
            {"seconds_to_green", card.seconds_to_green}};
}

}  // namespace

Json retreat(WebSession& session, const Json& /*arguments*/) {
    const RetreatCards cards = session.retreat_cards();
    Json json{{"cards", Json::array()}, {"questions", cards.questions}, {"round", nullptr}};
    for (const Card& card : cards.all) {
        json["cards"].push_back(card_json(card));
    }
    if (const std::optional<Round> round = session.rounds.last()) {
        json["round"] = {
            {"id",
             session.rounds.folder_of(round->number).lexically_relative(session.workspace.root()).string()},
            {"number", round->number},
            {"card", card_json(cards.card(round->card))},
            {"seconds", round->seconds},
            {"seconds_used", round->seconds_used},
            {"colours", round->lights},
            {"is_over", round->is_over}};
    }
    return json;
}

Json begin_round(WebSession& session, const Json& arguments) {
    const RetreatCards cards = session.retreat_cards();
    const std::string kata = arguments.at("kata");
    const Card& card = cards.for_round(session.rounds.next_number(), arguments.at("card"));
    session.rounds.begin(for_a_round(session.lesson(kata.empty() ? cards.lesson : kata)), card.id,
                         arguments.at("seconds"));
    return retreat(session, {});
}

Json note_round(WebSession& session, const Json& arguments) {
    std::optional<Round> round = session.rounds.last();
    if (!round) {
        throw Error("No round has begun.");
    }
    round->seconds_used = arguments.at("seconds_used");
    round->is_over = arguments.at("is_over");
    if (arguments.contains("colour")) {
        round->lights.push_back(arguments["colour"]);
    }
    session.rounds.save(*round);
    return retreat(session, {});
}

}  // namespace life::kata::web
