// Installed as libc++'s <__assertion_handler>, so that a failed check says what was wrong.
#pragma once

extern "C" [[noreturn]] void kata_stop(const char* cause);

// NOLINTNEXTLINE(bugprone-reserved-identifier): libc++ chooses this name.
#define _LIBCPP_ASSERTION_HANDLER(message) kata_stop(message)
