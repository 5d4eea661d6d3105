// contract.test.mjs runs this in a browser.

#include "kata_web/executor/web_executor.hpp"

#include "contracts/lesson_executor_contract.hpp"
#include "kata_web/wasm/imported_host.hpp"

namespace life::kata {

struct WebBackEnd {
    ImportedHost host;
    WebExecutor executor{host};
};

INSTANTIATE_TYPED_TEST_SUITE_P(Web, LessonExecutorContract, WebBackEnd, );

}  // namespace life::kata

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
