// What a failed check in a student's program calls. It uses the words of the native sanitizers, which the
// judge knows.

#include <cstdio>
#include <cstdlib>

extern "C" [[noreturn]] void kata_stop(const char* cause) {
    std::fprintf(stderr, "\nruntime error: %s\n", cause);
    std::abort();
}

// In WebAssembly the address 0 is ordinary memory, so clang checks each pointer before it is used.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): clang chooses this name.
extern "C" void __ubsan_handle_type_mismatch_minimal_abort() {
    kata_stop("use of a null pointer");
}
