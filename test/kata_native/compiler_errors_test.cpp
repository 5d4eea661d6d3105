#include <gmock/gmock.h>

#include "judge/advice/build_advice.hpp"
#include "kata_native/back_end.hpp"

namespace life::kata {
namespace {

struct Mistake {
    std::string name;
    std::string code;
    std::string advice;
};

/// The advice must fit the words of both real compilers.
class ACommonMistake : public testing::TestWithParam<Mistake> {};

TEST_P(ACommonMistake, IsGivenItsFix) {
    const Sources sources{
        {"include/screen.hpp",
         "enum class State { dead, alive };\nstruct Screen { virtual ~Screen(); virtual void flush(); };"},
        {"test/a.cpp", "#include <gmock/gmock.h>\n#include \"screen.hpp\"\n" + GetParam().code}};
    const auto expect_advice = [&](LessonExecutor& executor) {
        const BuildResult built = build_one(executor, {sources, {"test/a.cpp"}});

        const Explanation explanation = built.succeeded ? explain_warning(built.messages)
                                                        : explain_build_failure(built.messages, sources);
        EXPECT_THAT(explanation.advice, testing::HasSubstr(GetParam().advice)) << built.messages;
    };
    NativeBackEnd usual;
    expect_advice(usual.executor);
    GccBackEnd gcc;
    expect_advice(gcc.executor);
}

TEST(ASecondCopyOfASource, IsNamedTogetherWithTheFirst) {
    const Sources sources{{"src/a.cpp", "int f() { return 1; }"},
                          {"src/a (copy).cpp", "int f() { return 1; }"}};
    NativeBackEnd back_end;

    const BuildResult built = build_one(back_end.executor, {sources, {"src/a (copy).cpp", "src/a.cpp"}});

    EXPECT_THAT(explain_build_failure(built.messages, sources).advice,
                testing::HasSubstr("both src/a (copy).cpp and src/a.cpp"));
}

const std::string mock = "struct Mock { MOCK_METHOD(std::string, name, ()); };\nTEST(A, B) {\nMock mock;\n";

INSTANTIATE_TEST_SUITE_P(
    , ACommonMistake,
    testing::Values(
        Mistake{"EnumValueAlone", "TEST(A, B) { EXPECT_EQ(State::dead, alive); }", "Write State::alive."},
        Mistake{"MatcherAlone", mock + "EXPECT_CALL(mock, name()).Times(AtLeast(1)); }",
                "Write testing::AtLeast"},
        Mistake{"DotForComma", mock + "EXPECT_CALL(mock.name()); }", "Write EXPECT_CALL(mock, name())."},
        Mistake{"NumberForString", mock + "EXPECT_CALL(mock, name())\n.WillOnce(testing::Return(12)); }",
                "which is std::string"},
        Mistake{"PrivateFixture",
                "class F : public testing::Test { int n = 0; };\nTEST_F(F, A) { EXPECT_EQ(n, 0); }",
                "protected:"},
        Mistake{"PrivateFixtureConstructor", "class F : public testing::Test { F() {} };\nTEST_F(F, A) {}",
                "protected:"},
        Mistake{"PrivateInheritance", "class F : testing::Test {};\nTEST_F(F, A) {}", "public testing::Test"},
        Mistake{"PrivateMock",
                "class M { MOCK_METHOD(void, f, ()); };\nTEST(A, B) { M m; EXPECT_CALL(m, f()); }",
                "public:"},
        Mistake{"SpaceInName", "TEST(Survival, a lonely cell) {}", "Write TEST(Survival, ALonelyCell)."},
        Mistake{"AssertInIntHelper", "int helper() { ASSERT_TRUE(true); return 1; }",
                "Use EXPECT_TRUE here, or make the function return void"},
        Mistake{"AssertInStringHelper", "std::string helper() {\nASSERT_EQ(1,\n1); return {}; }",
                "Use EXPECT_EQ"},
        Mistake{"NeverDefined", "void absent(); TEST(A, B) { absent(); }", "never defined"},
        Mistake{"NotPure", "struct D { virtual int roll(); }; TEST(A, B) { D dice; }", "with = 0"},
        Mistake{"NotVirtual", "struct D { int roll(); }; struct M : D { int roll() override; };",
                "must be virtual"},
        Mistake{"InterfaceByValue", "struct D { virtual int roll() = 0; }; struct Game { D dice; };",
                "Use a reference"},
        Mistake{"PrivateBase", "class M : Screen {}; void f(M& mock) { Screen& screen = mock; }",
                "public before"},
        Mistake{"PrivateInterface", "class D { virtual ~D() = default; }; struct M : D {};",
                "public: at the top"},
        Mistake{"OverrideOutside",
                "struct M : Screen { void flush() override; }; void M::flush() override {}",
                "only inside the class"},
        Mistake{"WrongOverride", "struct M : Screen { MOCK_METHOD(void, flush, (), (const, override)); };",
                "does not match its interface"},
        Mistake{"CommaInType", "struct M { MOCK_METHOD(std::pair<int, int>, f, (), (const)); };",
                "every comma"},
        Mistake{"NoVirtualDestructor", "struct I { virtual void f() {} };", "virtual ~Name()"}),
    [](const auto& mistake) { return mistake.param.name; });

}  // namespace
}  // namespace life::kata
