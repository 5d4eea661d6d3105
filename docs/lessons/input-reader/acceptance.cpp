#include <stdexcept>

#include <gmock/gmock.h>

#include "life/error.hpp"
#include "life/input_reader.hpp"

namespace life {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Optional;

struct Player : InputSource {
    std::optional<std::string> ask(const std::string& question) override {
        questions.push_back(question);
        if (questions.size() > answers.size() + 1) {
            throw std::logic_error("asked again after input had ended");
        }
        if (questions.size() > answers.size()) {
            return std::nullopt;
        }
        return answers.at(questions.size() - 1);
    }

    void reject(const std::string& reason) override {
        reasons.push_back(reason);
        rejected.push_back(answers.at(questions.size() - 1));
    }

    std::vector<std::string> answers;
    std::vector<std::string> questions;
    std::vector<std::string> reasons;
    std::vector<std::string> rejected;
};

class Acceptance : public testing::Test {
protected:
    InputReader& reader_given(const std::vector<std::string>& answers) {
        player = Player();
        player.answers = answers;
        return reader;
    }

    Player player;
    InputReader reader{player};
};

void only_red(const std::string& text) {
    if (text != "red") {
        throw Error("not " + text);
    }
}

TEST_F(Acceptance, GenerationsAreOneNumberFromZeroUp) {
    EXPECT_THAT(reader_given({"250"}).ask_generations(), Optional(250U));
    EXPECT_THAT(reader_given({"ten", "-1", "", "4 5", "0"}).ask_generations(), Optional(0U));
    EXPECT_THAT(player.rejected, ElementsAre("ten", "-1", "", "4 5"));
}

TEST_F(Acceptance, AnyQuestionIsPutUntilItIsAnswered) {
    EXPECT_TRUE(reader_given({"blue", "green", "red"}).ask("Colour?", only_red));
    EXPECT_THAT(player.questions, Each("Colour?"));
    EXPECT_THAT(player.reasons, ElementsAre("not blue", "not green"));
    EXPECT_FALSE(reader_given({"blue"}).ask("Colour?", only_red));
}

TEST_F(Acceptance, OnlyAFiniteBoardHasASize) {
    EXPECT_THAT(reader_given({"infinite"}).ask_shape(), Optional(Shape{}));
    EXPECT_EQ(player.questions.size(), 1U);
    EXPECT_THAT(reader_given({"dead", "7x2"}).ask_shape(), Optional(Shape{EdgeKind::dead, {7, 2}}));
}

TEST_F(Acceptance, OnlyTheQuestionThatFailedIsRepeated) {
    EXPECT_THAT(reader_given({"round", "wrapped", "0x5", "6x5"}).ask_shape(),
                Optional(Shape{EdgeKind::wrap, {6, 5}}));
    EXPECT_THAT(player.rejected, ElementsAre("round", "0x5"));
}

TEST_F(Acceptance, CellsComeFromTheGoodLinesInOrder) {
    const std::vector<Cell> cells{{{2, 2}, State::alive}, {{0, 1}, State::alive}, {{1, 0}, State::alive}};

    EXPECT_THAT(reader_given({"2 2 0 1", "1 1 3 0", "1", "1 0", " "}).ask_cells({EdgeKind::wrap, {3, 3}}),
                Optional(cells));
    EXPECT_THAT(player.rejected, ElementsAre("1 1 3 0", "1"));
}

TEST_F(Acceptance, ABlankLineAtOnceIsAnEmptyBoard) {
    EXPECT_THAT(reader_given({""}).ask_cells({}), Optional(std::vector<Cell>{}));
}

TEST_F(Acceptance, NothingIsReturnedWhereverInputEnds) {
    EXPECT_EQ(reader_given({}).ask_generations(), std::nullopt);
    EXPECT_EQ(reader_given({"-3"}).ask_generations(), std::nullopt);
    EXPECT_EQ(reader_given({}).ask_shape(), std::nullopt);
    EXPECT_EQ(reader_given({"wrapped"}).ask_shape(), std::nullopt);
    EXPECT_EQ(reader_given({}).ask_cells({}), std::nullopt);
    EXPECT_EQ(reader_given({"5 5"}).ask_cells({}), std::nullopt);
}

using Lines = std::vector<std::string>;

/// What the contract makes of one answer.
enum class Reply { rejected, kept, last };

/// One of the reader's methods. Its result is put into words, so that one check serves for them all.
struct Method {
    /// The answers to try. The first is always a bad one.
    Lines choices;
    std::optional<std::string> (*call)(InputReader& reader);
    /// The oracle. It adds a good answer to the result so far.
    Reply (*judge)(const std::string& answer, std::string& result);
};

std::string summary(const std::optional<std::string>& result, std::size_t questions, const Lines& rejected) {
    std::string text = result ? "returns [" + *result + "]" : "returns nothing";
    text += ", asks " + std::to_string(questions) + " time(s) and rejects";
    for (const std::string& answer : rejected) {
        text += " '" + answer + "'";
    }
    return rejected.empty() ? text + " nothing" : text;
}

std::string by_the_contract(const Method& method, const Lines& answers) {
    std::string result;
    Lines rejected;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const Reply reply = method.judge(answers[index], result);
        if (reply == Reply::last) {
            return summary(result, index + 1, rejected);
        }
        if (reply == Reply::rejected) {
            rejected.push_back(answers[index]);
        }
    }
    return summary(std::nullopt, answers.size() + 1, rejected);
}

std::string by_your_code(const Method& method, const Lines& answers, InputReader& reader, Player& player) {
    player = Player();
    player.answers = answers;
    try {
        const std::optional<std::string> result = method.call(reader);
        return summary(result, player.questions.size(), player.rejected);
    } catch (const std::exception& error) {
        return std::string("throws: ") + error.what();
    }
}

/// Every list of up to three answers that the method should read to its end, shortest first, and then one
/// that begins with many bad ones.
std::vector<Lines> conversations(const Method& method) {
    std::vector<Lines> all{{}};
    for (std::size_t index = 0; index < all.size() && all[index].size() < 3; ++index) {
        if (by_the_contract(method, all[index]).starts_with("returns nothing")) {
            for (const std::string& answer : method.choices) {
                all.push_back(all[index]);
                all.back().push_back(answer);
            }
        }
    }
    all.emplace_back(20, method.choices.front());
    all.back().insert(all.back().end(), method.choices.begin(), method.choices.end());
    return all;
}

/// The first conversation that goes wrong, or "" if none does. Each is held twice with the same reader.
std::string mistake_in(const Method& method) {
    for (const Lines& answers : conversations(method)) {
        Player player;
        InputReader reader(player);
        const std::string right = by_the_contract(method, answers);
        for (const char* when : {"", ", in a second call on the same reader"}) {
            const std::string yours = by_your_code(method, answers, reader, player);
            if (yours != right) {
                testing::Message text;
                text << "Given the answers " << testing::PrintToString(answers) << when << ":\n  your code  "
                     << yours << "\n  right code " << right;
                return text.GetString();
            }
        }
    }
    return "";
}

std::optional<std::string> call_ask_generations(InputReader& reader) {
    const std::optional<std::uint64_t> generations = reader.ask_generations();
    return generations ? std::optional(std::to_string(*generations)) : std::nullopt;
}

Reply judge_generations(const std::string& answer, std::string& result) {
    result = answer;
    return answer == "0" || answer == "1" || answer == "9223372036854775807" ? Reply::last : Reply::rejected;
}

TEST_F(Acceptance, EveryShortTalkAboutGenerationsKeepsTheContract) {
    const Lines choices{"ten", "0", "1", "-1", "", "1 1", "9223372036854775807", "-4294967296"};

    const std::string mistake = mistake_in({choices, call_ask_generations, judge_generations});

    ASSERT_TRUE(mistake.empty()) << mistake;
}

std::optional<std::string> call_ask_shape(InputReader& reader) {
    const std::optional<Shape> shape = reader.ask_shape();
    if (!shape) {
        return std::nullopt;
    }
    if (!shape->is_finite()) {
        return shape->size == Size{} ? "infinite" : "infinite " + to_string(shape->size);
    }
    return (shape->edges == EdgeKind::dead ? "dead " : "wrapped ") + to_string(shape->size);
}

Reply judge_shape(const std::string& answer, std::string& result) {
    if (result.empty() && (answer == "infinite" || answer == "dead" || answer == "wrapped")) {
        result = answer;
        return answer == "infinite" ? Reply::last : Reply::kept;
    }
    if (!result.empty() && (answer == "1x1" || answer == "3x2")) {
        result += " " + answer;
        return Reply::last;
    }
    return Reply::rejected;
}

TEST_F(Acceptance, EveryShortTalkAboutTheShapeKeepsTheContract) {
    const Lines choices{"", "dead", "wrapped", "infinite", "1x1", "3x2"};

    const std::string mistake = mistake_in({choices, call_ask_shape, judge_shape});

    ASSERT_TRUE(mistake.empty()) << mistake;
}

/// Live cells are put as they are typed, such as "2 1 0 0".
std::optional<std::string> as_typed(const std::optional<std::vector<Cell>>& cells) {
    if (!cells) {
        return std::nullopt;
    }
    std::string text;
    for (const Cell& cell : *cells) {
        text += text.empty() ? "" : " ";
        text += cell.is_alive() ? "" : "dead ";
        text += std::to_string(cell.position.x) + " " + std::to_string(cell.position.y);
    }
    return text;
}

Reply judge_cells_anywhere(const std::string& answer, std::string& result) {
    if (answer.empty() || answer == " ") {
        return Reply::last;
    }
    if (answer == "1") {
        return Reply::rejected;
    }
    result += result.empty() ? answer : " " + answer;
    return Reply::kept;
}

Reply judge_cells_on_a_board(const std::string& answer, std::string& result) {
    return answer == "1 1 -1 0" ? Reply::rejected : judge_cells_anywhere(answer, result);
}

TEST_F(Acceptance, EveryShortTalkAboutCellsKeepsTheContract) {
    const Lines choices{"1", "0 0", "2 1 1 0", "1 1 -1 0", "", " "};
    const auto on_dead = [](InputReader& asked) {
        return as_typed(asked.ask_cells({EdgeKind::dead, {3, 2}}));
    };
    const auto on_infinite = [](InputReader& asked) { return as_typed(asked.ask_cells({})); };

    const std::string finite = mistake_in({choices, on_dead, judge_cells_on_a_board});
    const std::string infinite = mistake_in({choices, on_infinite, judge_cells_anywhere});

    ASSERT_TRUE(finite.empty()) << "On a 3x2 board with dead edges. " << finite;
    ASSERT_TRUE(infinite.empty()) << "On an infinite board. " << infinite;
}

std::optional<std::string> call_ask(InputReader& reader) {
    return reader.ask("Colour?", only_red) ? std::optional<std::string>("true") : std::nullopt;
}

Reply judge_colour(const std::string& answer, std::string& result) {
    result = "true";
    return answer == "red" ? Reply::last : Reply::rejected;
}

TEST_F(Acceptance, EveryShortTalkAboutAnythingKeepsTheContract) {
    const std::string mistake = mistake_in({{"blue", "", " red", "red"}, call_ask, judge_colour});

    ASSERT_TRUE(mistake.empty()) << "Only 'red' is accepted, and 'nothing' stands for false. " << mistake;
}

}  // namespace
}  // namespace life
