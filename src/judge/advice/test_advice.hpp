#pragma once

#include "judge/advice/explanation.hpp"
#include "judge/execution/test_run.hpp"

namespace life::kata {

/// Which of the two must change. The judge knows once it has tried the test on correct code.
enum class AtFault { code, test, unknown };

/// Why a test, which is among the sources, did not pass.
Explanation explain_test(const TestResult& test, AtFault at_fault, const Sources& sources);

/// What GoogleMock warned of in a run that passed, if it did.
Explanation explain_mock_warning(const std::string& output);

}  // namespace life::kata
