// The example from the lesson's text. It has nothing to do with soups. Try things out here, and delete the
// file when you no longer need it.

#include <fstream>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

class Thermometer {
public:
    virtual ~Thermometer() = default;
    virtual int degrees_in(const std::string& room) const = 0;
};

class WallThermometer : public Thermometer {
public:
    int degrees_in(const std::string& room) const override;
};

int WallThermometer::degrees_in(const std::string& room) const {
    int degrees = 0;
    std::ifstream("/sensors/" + room) >> degrees;
    return degrees;
}

class FrostAlarm {
public:
    explicit FrostAlarm(Thermometer& thermometer) : thermometer_(thermometer) {}

    bool should_ring() const { return thermometer_.degrees_in("cellar") <= 0; }

private:
    Thermometer& thermometer_;
};

class MockThermometer : public Thermometer {
public:
    MOCK_METHOD(int, degrees_in, (const std::string& room), (const, override));
};

TEST(FrostAlarm, RingsAtZeroButNotAtOne) {
    MockThermometer thermometer;
    const FrostAlarm alarm(thermometer);
    EXPECT_CALL(thermometer, degrees_in("cellar")).WillOnce(testing::Return(0)).WillOnce(testing::Return(1));

    EXPECT_TRUE(alarm.should_ring());
    EXPECT_FALSE(alarm.should_ring());
}
