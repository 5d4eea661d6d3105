#include "life/engines.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "contracts/cell_store_contract.hpp"
#include "contracts/universe_contract.hpp"
#include "engines/catalogue.hpp"
#include "engines/plain/capped_store.hpp"
#include "life/hash_store.hpp"
#include "support/errors.hpp"
#include "support/generators.hpp"

namespace life {
namespace {

auto makers_of(const std::vector<std::string>& names) {
    std::vector<UniverseMaker> makers(names.size());
    std::ranges::transform(names, makers.begin(), [](const std::string& name) {
        return UniverseMaker{name, [name](const Rule& rule, const Shape& shape) {
                                 return make_universe({name}, rule, shape);
                             }};
    });
    return testing::ValuesIn(makers);
}
INSTANTIATE_TEST_SUITE_P(Engine, UniverseContract, makers_of(engine_names()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Engine, InfiniteUniverseContract,
                         makers_of({"auto", "list", "hash", "counter", "packed", "hashlife"}),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Engine, BirthFromNothingContract,
                         makers_of({"auto", "list", "hash", "copy", "markers", "twobit", "packed"}),
                         testing::PrintToStringParamName());

struct OneMibStore : CappedStore {
    OneMibStore() : CappedStore(std::make_unique<HashStore>(), {1, 128}) {}
};
INSTANTIATE_TYPED_TEST_SUITE_P(Capped, CellStoreContract, OneMibStore, );

const BirthSurvivalRule conway = BirthSurvivalRule::conway();

TEST(MakeUniverse, ListsTheEnginesWhenGivenAnUnknownOne) {
    EXPECT_THAT([] { make_universe({"warp"}, conway, {}); }, FailsWith("auto, list, hash"));
}

TEST(MakeUniverse, RefusesTooManyCellsBeforeTakingTheMemory) {
    const Shape vast{EdgeKind::dead, {INT64_MAX, INT64_MAX}};

    EXPECT_EQ(make_universe_for({"hash", 1}, conway, vast, {8192})->population(), 0U);
    EXPECT_THAT([] { make_universe_for({"hash", 1}, conway, {}, {8193}); }, FailsWith("--memory"));
    EXPECT_THAT([&] { make_universe({}, BirthSurvivalRule({0}, {}), vast); }, FailsWith("--memory"));
}

TEST(MakeUniverse, StopsAPatternThatOutgrowsItsMemoryAndKeepsItWhole) {
    for (const char* name : {"hash", "counter"}) {
        const auto universe = make_universe({name, 1}, conway, {});
        universe->place(cells_of(std::string(4000, 'O')));

        EXPECT_THAT([&] { universe->advance(1, always); }, FailsWith("--memory"));
        EXPECT_EQ(universe->population(), 4000U);
    }
}

TEST(MakeUniverse, SaysWhichEnginesCanRunABoardThatThisOneCannot) {
    EXPECT_THAT([] { make_universe({"markers"}, conway, {}); }, FailsWith("These can: list, hash, counter"));
    EXPECT_THAT(
        [] {
            make_universe({"counter"}, BirthSurvivalRule({0}, {}), {EdgeKind::dead, {2, 2}});
        },
        FailsWith("B0 rule. These can: list, hash, copy"));
}

RC_GTEST_PROP(EveryEngine, AgreesWithBoardOnAnyRuleAndEdges, (bool has_b0)) {
    const Shape shape{*rc::gen::element(EdgeKind::infinite, EdgeKind::dead, EdgeKind::wrap), any_size()};
    const bool is_b0 = has_b0 && shape.is_finite();
    const BirthSurvivalRule rule = any_rule(is_b0);
    const std::vector<Position> soup = any_soup(shape.size);
    const auto after_three = [&](const std::string& engine) {
        const auto universe = make_universe({engine}, rule, shape);
        for (const Position cell : soup) {
            universe->place({{cell, State::alive}});
        }
        universe->advance(3, always);
        return live_cells(*universe);
    };

    const std::vector<Position> expected = after_three("hash");

    for (const std::string& engine : engine_names()) {
        const bool needs_a_size = engine == "copy" || engine == "markers" || engine == "twobit";
        const bool refuses_b0 = engine == "counter" || engine == "hashlife";
        if ((shape.is_finite() || !needs_a_size) && !(is_b0 && refuses_b0)) {
            RC_ASSERT(after_three(engine) == expected);
        }
    }
}

}  // namespace
}  // namespace life
