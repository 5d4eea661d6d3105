#include "e2e/driver.hpp"

namespace life {
namespace {

using testing::HasSubstr;

/// A subtle slip in a lesson's solution, which a handful of examples would let through.
struct Slip {
    std::string lesson;
    std::string file;
    std::string old_text;
    std::string new_text;
    /// From the verdict. It shows the smallest input, unless one of the solution's own tests fails first.
    std::string words;

    friend std::ostream& operator<<(std::ostream& out, const Slip& slip) { return out << slip.lesson; }
};

const std::vector<Slip> slips{
    {"list-store", "list_store.cpp",
     "std::erase_if(cells_, [](const Cell& cell) { return !cell.is_alive(); });",
     "for (int i = int(cells_.size()) - 1; i > 0; --i) {"
     "    if (!cells_[i].is_alive()) { cells_.erase(cells_.begin() + i); }"
     "}",
     "[ ] Acceptance"},
    {"hourglass", "hourglass.cpp", "best = std::max(best, sum_at(grid, top, left));",
     "const int sum = sum_at(grid, top, left); if (best == 0 || sum > best) { best = sum; }",
     "0     0     0    -1"},
    {"board", "board.cpp", "if (cell && cell->is_alive()) {",
     "if (cell && cell->is_alive() && cell->position != position) {", "On a wrapped 2x1 board"},
    {"input-reader", "input_reader.cpp", "static_cast<std::uint64_t>(numbers.front())",
     "static_cast<unsigned>(numbers.front())", "returns [4294967295]"},
    {"cell", "cell.cpp", "return std::tie(y, x) <=> std::tie(other.y, other.x);",
     "return std::tie(y, x) < std::tie(other.y, other.x) ? std::strong_ordering::less : "
     "std::strong_ordering::greater;",
     "a is (0, 0) and b is (0, 0)"},
    {"rle", "run_length.cpp", R"(symbol != ' ' && symbol != '\t' && symbol != '\r')",
     "std::isspace(static_cast<unsigned char>(symbol)) == 0", "an Error that says line 1, column 2"},
};

class LongAcceptance : public EndToEnd, public testing::WithParamInterface<Slip> {};

TEST_P(LongAcceptance, RejectsASubtleSlip) {
    const Slip& slip = GetParam();
    const std::string file = "my-katas/" + slip.lesson + "/src/" + slip.file;
    output_of("life kata init && life kata catch-up " + slip.lesson);
    std::string code = folder.read(file);
    ASSERT_THAT(code, HasSubstr(slip.old_text));
    folder.write(file, code.replace(code.find(slip.old_text), slip.old_text.size(), slip.new_text));

    const Outcome outcome = shell("life kata check " + slip.lesson);

    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("[ ] Acceptance"), HasSubstr(slip.words)));
}

// With no prefix, the tests' names begin with "Long", which is how the presets tell the slow ones.
INSTANTIATE_TEST_SUITE_P(, LongAcceptance, testing::ValuesIn(slips));

}  // namespace
}  // namespace life
