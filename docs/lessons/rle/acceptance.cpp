#include <algorithm>
#include <optional>
#include <random>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "life/run_length.hpp"

namespace life {
namespace {

using testing::HasSubstr;

std::string error_from(const std::string& text) {
    try {
        from_rle(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

TEST(Acceptance, AKiteIsReadTheRightWayRound) {
    EXPECT_EQ(from_rle("b2o$3o2$o!"), (LiveCells{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 3}}));
}

TEST(Acceptance, ReadingEndsAtTheMarkOrWithTheText) {
    EXPECT_EQ(from_rle("bo!oo, and a remark!"), (LiveCells{{1, 0}}));
    EXPECT_EQ(from_rle("bo"), (LiveCells{{1, 0}}));
    EXPECT_EQ(from_rle(""), LiveCells{});
}

TEST(Acceptance, CountsMayHaveSeveralDigits) {
    EXPECT_EQ(from_rle("90$1000000b1o!"), (LiveCells{{1000000, 90}}));
    EXPECT_EQ(from_rle("25o!").size(), 25U);
}

TEST(Acceptance, WhiteSpaceMayStandAnywhere) {
    EXPECT_EQ(from_rle("\to 1\r\n3 b\no !"), (LiveCells{{0, 0}, {14, 0}}));
}

TEST(Acceptance, AnErrorNamesThePlaceOfTheFirstBadCharacter) {
    EXPECT_THAT(error_from("?"), HasSubstr("line 1, column 1"));
    EXPECT_THAT(error_from("10o$Q?!"), HasSubstr("line 1, column 5"));
    EXPECT_THAT(error_from("3o$\r\n\n\t o-!"), HasSubstr("line 3, column 4"));
}

TEST(Acceptance, EveryPatternOfThreeByThreeSurvivesARoundTrip) {
    for (int bits = 0; bits < 512; ++bits) {
        LiveCells cells;
        for (int bit = 0; bit < 9; ++bit) {
            if (((bits >> bit) & 1) != 0) {
                cells.insert({bit % 3, bit / 3});
            }
        }
        const std::string text = to_rle(cells);

        ASSERT_EQ(from_rle(text), cells) << "written as " << text;
        ASSERT_THAT(text, testing::EndsWith("!"));
    }
}

TEST(Acceptance, EachStretchIsOneRun) {
    LiveCells cells;
    for (int x = 340; x < 352; ++x) {
        cells.insert({x, 56});
    }

    EXPECT_THAT(to_rle(cells), testing::AllOf(HasSubstr("56$"), HasSubstr("340b"), HasSubstr("12o")));
}

bool is_digit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

bool is_white(char symbol) {
    return symbol == ' ' || symbol == '\t' || symbol == '\r' || symbol == '\n';
}

/// What a text means: its cells, or the place of its first bad character.
struct Meaning {
    LiveCells cells;
    std::string place;
};

std::string place_of(const std::string& text, std::size_t index) {
    const std::string before = "\n" + text.substr(0, index);
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n')) + ", column " +
           std::to_string(before.size() - before.rfind('\n'));
}

void draw(char symbol, int times, Position& pen, LiveCells& cells) {
    for (int drawn = 0; drawn < times; ++drawn) {
        if (symbol == 'o') {
            cells.insert(pen);
        }
        pen = symbol == '$' ? Position{0, pen.y + 1} : Position{pen.x + 1, pen.y};
    }
}

/// The oracle. It gives nothing if the contract leaves the text open, or if a count begins with 0 or is long.
std::optional<Meaning> by_the_contract(const std::string& text) {
    Meaning meaning;
    Position pen;
    std::string count;
    for (std::size_t index = 0; index < text.size() && text[index] != '!'; ++index) {
        const char symbol = text[index];
        if (is_digit(symbol)) {
            count += symbol;
        } else if (symbol == 'b' || symbol == 'o' || symbol == '$') {
            if (count.starts_with('0') || count.size() > 2) {
                return std::nullopt;
            }
            draw(symbol, count.empty() ? 1 : std::stoi(count), pen, meaning.cells);
            count.clear();
        } else if (!is_white(symbol)) {
            meaning.place = place_of(text, index);
            break;
        }
    }
    return count.empty() ? std::optional(meaning) : std::nullopt;
}

/// Whether the message holds the place. "column 12" does not hold "column 1".
bool names(const std::string& message, const std::string& place) {
    const std::size_t start = message.find(place);
    return start != std::string::npos && !is_digit(message[start + place.size()]);
}

/// How from_rle differs from the oracle on this text, or "" if it does not.
std::string misreading_of(const std::string& text) {
    const std::optional<Meaning> right = by_the_contract(text);
    if (!right) {
        return "";
    }
    std::string yours;
    try {
        const LiveCells cells = from_rle(text);
        if (right->place.empty() && cells == right->cells) {
            return "";
        }
        yours = "gives " + testing::PrintToString(cells);
    } catch (const Error& error) {
        if (!right->place.empty() && names(error.what(), right->place)) {
            return "";
        }
        yours = "throws " + testing::PrintToString(std::string(error.what()));
    }
    return "from_rle(" + testing::PrintToString(text) + ") " + yours + ",\nbut should " +
           (right->place.empty() ? "give " + testing::PrintToString(right->cells)
                                 : "throw an Error that says " + right->place);
}

TEST(Acceptance, EveryShortTextIsReadAsTheContractSays) {
    std::vector<std::string> texts{""};
    for (std::size_t index = 0; texts[index].size() < 4; ++index) {
        for (const char symbol : std::string_view("ob$2\n!?")) {
            texts.push_back(texts[index] + symbol);
            const std::string mistake = misreading_of(texts.back());

            ASSERT_TRUE(mistake.empty()) << mistake;
        }
    }
}

TEST(Acceptance, EveryCharacterIsReadOrRefused) {
    for (int code = 0; code < 256; ++code) {
        const std::string mistake = misreading_of(std::string{'o', static_cast<char>(code), 'o'});

        ASSERT_TRUE(mistake.empty()) << mistake;
    }
}

TEST(Acceptance, RandomTextsAreReadAsTheContractSays) {
    const std::string_view choices = "oooobbb$$$1230 \t\r\n\n";
    std::mt19937 random(1970);
    for (std::size_t round = 0; round < 600; ++round) {
        std::string text(3 + (round / 50), ' ');
        std::generate(text.begin(), text.end(), [&] { return choices[random() % choices.size()]; });
        const std::string mistake = misreading_of(text + (round % 3 == 0 ? "b?" : "o"));

        ASSERT_TRUE(mistake.empty()) << mistake;
    }
}

/// The runs of a text, each with a count, and without those that are left open: dead cells at the end of a
/// row, and all that follows the last live cell. White space inside a run shows as '_'.
std::string runs_in(const std::string& text) {
    std::string runs;
    std::string waiting;
    std::string dead;
    std::string count;
    for (const char symbol : text.substr(0, text.find('!'))) {
        if (is_digit(symbol) || is_white(symbol)) {
            count += is_digit(symbol) ? std::string{symbol} : std::string(count.empty() ? 0 : 1, '_');
            continue;
        }
        const std::string run = count == "0" ? "" : (count.empty() ? "1" : count) + symbol + ' ';
        count.clear();
        if (run.empty() || symbol == 'b') {
            dead += run;
        } else if (symbol == '$') {
            waiting += run;
            dead.clear();
        } else {
            runs.append(waiting).append(dead).append(run);
            waiting.clear();
            dead.clear();
        }
    }
    return runs;
}

/// The runs that the contract asks for, in the form that runs_in gives.
std::string runs_for(const LiveCells& cells) {
    std::string runs;
    const auto add = [&](std::int64_t length, char symbol) {
        runs += length == 0 ? "" : std::to_string(length) + symbol + ' ';
    };
    Position pen;
    for (const Position cell : cells) {
        if (cells.contains({cell.x - 1, cell.y})) {
            continue;  // Its stretch has been written.
        }
        add(cell.y - pen.y, '$');
        add(cell.y == pen.y ? cell.x - pen.x : cell.x, 'b');
        pen = cell;
        while (cells.contains(pen)) {
            ++pen.x;
        }
        add(pen.x - cell.x, 'o');
    }
    return runs;
}

/// Every pattern in two rows of three, then random ones with wider gaps, and then the farthest cells.
std::vector<LiveCells> sample_patterns() {
    std::vector<LiveCells> patterns{{}};
    for (int place = 0; place < 6; ++place) {
        const std::size_t without_cell = patterns.size();
        for (std::size_t index = 0; index < without_cell; ++index) {
            patterns.push_back(patterns[index]);
            patterns.back().insert({place % 3, place / 3});
        }
    }
    std::mt19937 random(1970);
    const auto below = [&](unsigned limit) { return static_cast<std::int64_t>(random() % limit); };
    for (int round = 0; round < 90; ++round) {
        LiveCells& cells = patterns.emplace_back();
        for (int stretch = 0; stretch <= round / 30; ++stretch) {
            const Position start{below(13), below(13)};
            for (std::int64_t step = below(12); step >= 0; --step) {
                cells.insert({start.x + step, start.y});
            }
        }
    }
    patterns.push_back(LiveCells{{999'999, 0}});
    patterns.push_back(LiveCells{{0, 999'999}});
    return patterns;
}

TEST(Acceptance, PatternsAreWrittenAsTheContractSays) {
    for (const LiveCells& cells : sample_patterns()) {
        const std::string text = to_rle(cells);
        const auto story = [&] {
            return testing::PrintToString(cells) + " was written as " +
                   testing::PrintToString(text.substr(0, 80));
        };

        ASSERT_TRUE(text.ends_with('!')) << story();
        ASSERT_EQ(runs_in(text).substr(0, 80), runs_for(cells)) << story();
        ASSERT_EQ(from_rle(text), cells) << story();
    }
}

}  // namespace
}  // namespace life
