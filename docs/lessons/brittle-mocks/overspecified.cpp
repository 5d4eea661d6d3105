#include <gmock/gmock.h>

#include "life/census.hpp"

namespace life {
namespace {

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

class MockStore : public CellStore {
public:
    MOCK_METHOD(void, put, (const Cell& cell), (override));
    MOCK_METHOD(std::optional<Cell>, find, (Position position), (const, override));
    MOCK_METHOD(void, remove_dead, (), (override));
    MOCK_METHOD(std::vector<Cell>, cells, (), (const, override));
    MOCK_METHOD(std::size_t, size, (), (const, override));
};

TEST(Census, AsksForTheCellsOnceAndNothingElse) {
    testing::StrictMock<MockStore> store;
    testing::NiceMock<MockScreen> screen;
    EXPECT_CALL(store, cells());

    Census(store, screen).report({});
}

}  // namespace
}  // namespace life
