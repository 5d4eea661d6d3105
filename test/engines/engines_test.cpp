#include "life/engines.hpp"

#include "contracts/cell_store_contract.hpp"
#include "contracts/universe_contract.hpp"
#include "engines/capped_store.hpp"
#include "life/hash_store.hpp"
#include "support/errors.hpp"

namespace life {
namespace {

auto every_engine() {
    std::vector<UniverseMaker> makers;
    for (const std::string& name : engine_names()) {
        makers.push_back({name, [name](const Rule& rule, const Shape& shape) {
                              return make_universe({name}, rule, shape);
                          }});
    }
    return testing::ValuesIn(makers);
}
INSTANTIATE_TEST_SUITE_P(Engine, UniverseContract, every_engine(), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Engine, InfiniteUniverseContract, every_engine(), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Engine, BirthFromNothingContract, every_engine(), testing::PrintToStringParamName());

struct OneMibStore : CappedStore {
    OneMibStore() : CappedStore(std::make_unique<HashStore>(), 1) {}
};
INSTANTIATE_TYPED_TEST_SUITE_P(Capped, CellStoreContract, OneMibStore, );

const BirthSurvivalRule conway = BirthSurvivalRule::conway();

TEST(MakeUniverse, ListsTheEnginesWhenGivenAnUnknownOne) {
    EXPECT_THAT([] { make_universe({"warp"}, conway, {}); }, FailsWith("auto, list, hash"));
}

TEST(MakeUniverse, RefusesTooManyCellsBeforeTakingTheMemory) {
    const Shape vast{EdgeKind::dead, {INT64_MAX, INT64_MAX}};

    EXPECT_EQ(make_universe({"hash", 1}, conway, vast, 8192)->population(), 0U);
    EXPECT_THAT([] { make_universe({"hash", 1}, conway, {}, 8193); }, FailsWith("--memory"));
    EXPECT_THAT([&] { make_universe({}, BirthSurvivalRule({0}, {}), vast); }, FailsWith("--memory"));
}

TEST(MakeUniverse, StopsAPatternThatOutgrowsItsMemoryAndKeepsItWhole) {
    const auto universe = make_universe({"hash", 1}, conway, {});
    universe->place(cells_of(std::string(4000, 'O')));

    EXPECT_THAT([&] { universe->advance(1, always); }, FailsWith("--memory"));
    EXPECT_EQ(universe->population(), 4000U);
}

}  // namespace
}  // namespace life
