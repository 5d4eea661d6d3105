// The lazy partner of `life kata spar rules`. It is linked with your tests in place of src/conway.cpp, finds
// every rule table that passes them, and writes the simplest wrong one to the file named by KATA_SPAR.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "life/conway.hpp"

namespace {

/// One bit for each input, set if the answer is alive. Bits 0 to 8 are a dead cell's counts, and 9 to 17 a
/// live cell's.
using Table = std::uint32_t;
constexpr Table dead_cells = 0x1FF;
constexpr Table live_cells = dead_cells << 9;
constexpr Table all_cells = dead_cells | live_cells;
constexpr Table conway = (1U << 3) | (1U << (9 + 2)) | (1U << (9 + 3));

/// A piece of C++, and the inputs for which it is true or gives State::alive.
struct Code {
    Table table = 0;
    std::string text;
    std::size_t comparisons = 0;
};

Code both(const Code& a, const Code& b) {
    const std::string joint = a.text.empty() || b.text.empty() ? "" : " && ";
    return {a.table & b.table, a.text + joint + b.text, a.comparisons + b.comparisons};
}

/// Every condition on a range of counts, on the state, or on both.
std::vector<Code> conditions() {
    const Code always{all_cells, "", 0};
    const auto count_is = [](const std::string& sign, int count, Table counts) {
        return Code{counts | (counts << 9), "live_neighbours " + sign + " " + std::to_string(count), 1};
    };
    std::vector<Code> found;
    for (const Code& state : {always, Code{live_cells, "current == State::alive", 1},
                              Code{dead_cells, "current == State::dead", 1}}) {
        for (int low = 0; low <= 8; ++low) {
            found.push_back(both(state, count_is("==", low, 1U << low)));
            const Code from = low == 0 ? always : count_is(">=", low, (dead_cells << low) & dead_cells);
            for (int high = 8; high > low; --high) {
                const Code to = high == 8 ? always : count_is("<=", high, dead_cells >> (8 - high));
                found.push_back(both(state, both(from, to)));
            }
        }
    }
    std::erase_if(found, [](const Code& condition) { return condition.comparisons == 0; });
    return found;
}

/// The body with the fewest comparisons whose table is wanted, as one must be. A body is a bare return, or an
/// `if` in front of a simpler body.
std::string simplest_body(const std::vector<bool>& wanted) {
    const std::vector<Code> returns{{0, "        return State::dead;\n"},
                                    {all_cells, "        return State::alive;\n"},
                                    {live_cells, "        return current;\n"}};
    const std::vector<Code> guards = conditions();
    std::vector<bool> seen(all_cells + 1);
    std::vector<std::vector<Code>> by_cost{returns};
    for (std::size_t cost = 1;; ++cost) {
        for (const Code& body : by_cost.back()) {
            if (wanted[body.table]) {
                return body.text;
            }
        }
        by_cost.emplace_back();
        const auto put_in_front = [&](const Code& guard, const Code& rest) {
            for (const Code& result : returns) {
                const Table table = (guard.table & result.table) | (~guard.table & rest.table);
                if (!seen[table]) {
                    seen[table] = true;
                    const std::string head = "        if (" + guard.text + ") {\n    " + result.text;
                    by_cost[cost].push_back({table, head + "        }\n" + rest.text, cost});
                }
            }
        };
        for (const Code& guard : guards) {
            if (guard.comparisons <= cost) {
                for (const Code& rest : by_cost[cost - guard.comparisons]) {
                    put_in_front(guard, rest);
                }
            }
        }
    }
}

void report(std::ostream& out, int count, const std::vector<bool>& survivors) {
    std::string number = std::to_string(count);
    out << number << '\n';
    if (count == 0) {
        out << "Of the 262,144 rule tables, only Conway's is left.\n";
        return;
    }
    if (count >= 1000) {
        number.insert(number.size() - 3, ",");
    }
    out << number
        << (count == 1 ? " wrong rule table of the 262,144 still passes your tests. It is:"
                       : " wrong rule tables of the 262,144 still pass your tests. The simplest is:")
        << "\n\n    State next_state(State current, int live_neighbours) {\n"
        << simplest_body(survivors) << "    }\n";
}

/// Searches the tables depth first, with one run of the tests for each leaf. An entry is chosen only when a
/// test asks for it, so one run speaks for every table that agrees on the entries asked.
class Search : public testing::EmptyTestEventListener {
public:
    explicit Search(const char* file) : out_(file) {}

    bool is_alive(Table entry) {
        // Nothing that is asked after a failure can save the table, so it makes no new branch.
        if (!failed_ && (asked_ & entry) == 0) {
            asked_ |= entry;
            path_.push_back(entry);
        }
        return ((conway ^ lies_) & entry) != 0;
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        failed_ = failed_ || !result.passed();
    }

    void OnTestIterationEnd(const testing::UnitTest& /*tests*/, int /*iteration*/) override {
        if (!failed_) {
            keep_survivors();
        }
        failed_ = false;
        // Each entry is tried first with the truth and then with a lie. Back up to the last one still true.
        for (; !path_.empty() && (lies_ & path_.back()) != 0; path_.pop_back()) {
            lies_ ^= path_.back();
            asked_ ^= path_.back();
        }
        if (path_.empty()) {
            report(out_, count_, survivors_);
            std::_Exit(out_.flush().good() ? 0 : 1);  // GoogleTest has no other way to stop repeating.
        }
        lies_ |= path_.back();
    }

private:
    /// The tests passed, and would pass whatever the entries that they did not ask for.
    void keep_survivors() {
        const Table unasked = all_cells & ~asked_;
        Table subset = 0;
        do {
            if ((lies_ | subset) != 0) {
                survivors_[conway ^ lies_ ^ subset] = true;
                ++count_;
            }
            subset = (subset - unasked) & unasked;  // The next subset, and in the end 0 again.
        } while (subset != 0);
    }

    std::ofstream out_;
    std::vector<Table> path_;  // The entries chosen so far, in the order in which they were asked.
    Table asked_ = 0;          // The same entries, as a set.
    Table lies_ = 0;           // Those of them that differ from Conway's.
    bool failed_ = false;
    std::vector<bool> survivors_ = std::vector<bool>(all_cells + 1);  // Wrong tables only.
    int count_ = 0;
};

Search* search = nullptr;  // Until the tests start, every answer is Conway's.

}  // namespace

life::State life::next_state(State current, int live_neighbours) {
    if (live_neighbours < 0 || live_neighbours > 8) {
        return State::dead;
    }
    const Table entry = 1U << (live_neighbours + (current == State::alive ? 9 : 0));
    const bool is_alive = search == nullptr ? (conway & entry) != 0 : search->is_alive(entry);
    return is_alive ? State::alive : State::dead;
}

int main(int argc, char** argv) {
    const char* file = std::getenv("KATA_SPAR");
    if (file == nullptr) {
        std::fputs("Set KATA_SPAR to the name of a file for the reply.\n", stderr);
        return 1;
    }
    testing::InitGoogleMock(&argc, argv);
    testing::GTEST_FLAG(repeat) = -1;
    testing::GTEST_FLAG(fail_fast) = true;
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    delete listeners.Release(listeners.default_xml_generator());
    search = new Search(file);
    listeners.Append(search);  // GoogleTest now owns it.
    // A test that prints would otherwise do so once for each leaf.
    if (std::freopen("/dev/null", "w", stdout) == nullptr ||
        std::freopen("/dev/null", "w", stderr) == nullptr) {
        return 1;
    }
    return RUN_ALL_TESTS();
}
