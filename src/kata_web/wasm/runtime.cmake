# The libraries that a student's program is linked with. The compiler's own C++ library has no exceptions, so
# we build another.

file(GLOB libcxx "${LIBCXX}/libcxx/src/*.cpp" "${LIBCXX}/libcxx/src/filesystem/*.cpp" "${LIBCXX}/libcxx/src/ryu/*.cpp")
list(FILTER libcxx EXCLUDE REGEX "/(int128_builtins|new|strstream|legacy_pointer_safety|memory_resource|print|ostream)[.]cpp$")
file(GLOB libcxxabi "${LIBCXX}/libcxxabi/src/*.cpp")
list(FILTER libcxxabi EXCLUDE REGEX "(emscripten|js_utils|noexception|thread_atexit)[.]cpp$")
set(unwind "${LIBCXX}/libunwind/src/Unwind-wasm.c")

add_library(c++ STATIC ${libcxx} ${libcxxabi} ${unwind} ../harness/exception_tag.S ../harness/checks.cpp)
target_compile_options(c++ PRIVATE -w)
target_compile_definitions(c++ PRIVATE NDEBUG _LIBCPP_BUILDING_LIBRARY LIBCXX_BUILDING_LIBCXXABI
  _LIBCXXABI_BUILDING_LIBRARY _LIBCXXABI_HAS_NO_THREADS _LIBUNWIND_HIDE_SYMBOLS)
target_include_directories(c++ PRIVATE "${LIBCXX}/libcxx/src" "${LIBCXX}/libunwind/include")
set_source_files_properties(${unwind} PROPERTIES COMPILE_OPTIONS -fdeclspec)

add_library(gtest STATIC "${GOOGLETEST}/googletest/src/gtest-all.cc" "${GOOGLETEST}/googlemock/src/gmock-all.cc")
target_compile_options(gtest PRIVATE -w)
target_include_directories(gtest PRIVATE "${GOOGLETEST}/googletest" "${GOOGLETEST}/googlemock")

add_library(harness STATIC "${source}/judge/execution/harness/harness.cpp")

set_target_properties(c++ gtest harness PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${SYSROOT}/lib")
set_target_properties(c++ PROPERTIES CXX_STANDARD 23)
