// GoogleTest's macros as a warmed header has them. They compile a test, and do not register it.

#undef TEST
#undef TEST_F
#undef TEST_P
#undef TYPED_TEST
#undef INSTANTIATE_TEST_SUITE_P

#define TEST(suite, name) void suite##_##name()

#define TEST_F(fixture, name)           \
    struct fixture##_##name : fixture { \
        void TestBody() override;       \
    };                                  \
    void make_##fixture##_##name() {    \
        fixture##_##name test;          \
    }                                   \
    void fixture##_##name::TestBody()

#define TEST_P(fixture, name) TEST_F(fixture, name)

#define INSTANTIATE_TEST_SUITE_P(prefix, fixture, ...)                         \
    void prefix##_##fixture() {                                                \
        const ::testing::internal::ParamGenerator<fixture::ParamType> values = \
            GTEST_EXPAND_(GTEST_GET_FIRST_(__VA_ARGS__, unused));              \
        ::testing::UnitTest::GetInstance()                                     \
            ->parameterized_test_registry()                                    \
            .GetTestSuitePatternHolder<fixture>("", {"", 0});                  \
    }

#define TYPED_TEST(fixture, name)                                        \
    template <class TypeParam>                                           \
    struct fixture##_##name : fixture<TypeParam> {                       \
        using TestFixture = fixture<TypeParam>;                          \
        void TestBody() override;                                        \
    };                                                                   \
    template <class... Types>                                            \
    void make_##fixture##_##name(::testing::internal::Types<Types...>) { \
        (fixture##_##name<Types>(), ...);                                \
    }                                                                    \
    void make_##fixture##_##name() {                                     \
        make_##fixture##_##name(GTEST_TYPE_PARAMS_(fixture)());          \
    }                                                                    \
    template <class TypeParam>                                           \
    void fixture##_##name<TypeParam>::TestBody()
