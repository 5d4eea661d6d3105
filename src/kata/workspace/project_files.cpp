#include "kata/workspace/project_files.hpp"

#include "system/files.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

constexpr const char* cmake_lists =
    R"(# For an IDE or a debugger: each lesson's tests are a target, such as display_test.
# 'life kata' does not use this file, and never changes it.
cmake_minimum_required(VERSION 3.22)
project(katas LANGUAGES CXX)

if(NOT EXISTS "${PROJECT_SOURCE_DIR}/.kata/library.cmake")
  message(FATAL_ERROR "Run 'life kata init' in this folder, so that it can say where its library is.")
endif()
include(.kata/library.cmake)
find_package(Threads REQUIRED)
set(frameworks)
foreach(name rapidcheck gmock_main gmock gtest)
  find_library(path_of_${name} ${name} HINTS ${framework_libraries})
  if(path_of_${name})
    list(APPEND frameworks "${path_of_${name}}")
  endif()
endforeach()
include_directories(SYSTEM ${framework_headers})

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Debug)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
include(GoogleTest)
enable_testing()

file(GLOB test_folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" */test)
foreach(test_folder IN LISTS test_folders)
  get_filename_component(lesson "${test_folder}" DIRECTORY)
  file(GLOB_RECURSE yours CONFIGURE_DEPENDS ${lesson}/include/* ${lesson}/src/*.cpp ${lesson}/test/*.cpp)

  # The rest of the library is built against your headers, without the files that you are writing.
  file(GLOB ours "${library_code}/*.cpp")
  foreach(file IN LISTS yours)
    get_filename_component(name "${file}" NAME)
    list(REMOVE_ITEM ours "${library_code}/${name}")
  endforeach()
  add_library(${lesson}_library STATIC ${ours})
  set_target_properties(${lesson}_library PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${lesson}_library PUBLIC ${lesson}/include ${lesson}/src "${library_headers}")

  # An open lesson has a program of its own, whose main() must stay out of the tests.
  if(EXISTS "${PROJECT_SOURCE_DIR}/${lesson}/src/main.cpp")
    file(GLOB_RECURSE program CONFIGURE_DEPENDS ${lesson}/src/*.cpp)
    add_executable(${lesson}_program ${program})
    target_include_directories(${lesson}_program PRIVATE ${lesson}/include ${lesson}/src)
    list(FILTER yours EXCLUDE REGEX "/src/main[.]cpp$")
  endif()

  add_executable(${lesson}_test ${yours})
  target_link_libraries(${lesson}_test PRIVATE ${lesson}_library ${frameworks} Threads::Threads)
  gtest_discover_tests(${lesson}_test TEST_PREFIX "${lesson}:")
endforeach()
)";

constexpr const char* github_workflow =
    R"yaml(# Checks each lesson that you have begun, on every push. 'life kata' never changes this file.
name: katas
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Get Life
        env:
          LIFE_URL: ${{ vars.LIFE_URL }}
        run: |
          : "${LIFE_URL:?set the Actions variable LIFE_URL to the address that you cloned Life from}"
          git clone --depth 1 -- "$LIFE_URL" "$RUNNER_TEMP/life"
      - name: Check the lessons
        run: |
          life="$RUNNER_TEMP/life/life"
          "$life" kata list --json >"$RUNNER_TEMP/lessons.json"
          status=0
          for lesson in $(jq -r '.[] | select(.begun) | .id' "$RUNNER_TEMP/lessons.json"); do
            "$life" kata check "$lesson" || status=1
          done
          exit "$status"
)yaml";

constexpr const char* git_ignore = R"(/build/
/cmake-build-*/
/.cache/
/.kata/*
!/.kata/state.json
!/.kata/log.jsonl
)";

}  // namespace

void write_project_files(const fs::path& root, const Course& course, const Toolchain& toolchain) {
    for (const auto& [name, text] : {std::pair{"CMakeLists.txt", cmake_lists}, {".gitignore", git_ignore}}) {
        if (!fs::exists(root / name)) {
            write_file(root / name, text);
        }
    }
    std::string places = formatted("set(library_headers [=[{}]=])\nset(library_code [=[{}]=])\n",
                                   course.library_headers.string(), course.library_code.string());
    for (const fs::path& folder : toolchain.library_folders) {
        places += formatted("list(APPEND framework_libraries [=[{}]=])\n", folder.string());
    }
    for (const fs::path& folder : toolchain.include_folders) {
        places += formatted("list(APPEND framework_headers [=[{}]=])\n", folder.string());
    }
    if (const fs::path file = root / ".kata/library.cmake"; !fs::exists(file) || read_file(file) != places) {
        write_file(file, places);
    }
}

std::string write_github_workflow(const fs::path& root) {
    std::string path = ".github/workflows/katas.yml";
    if (!fs::exists(root / path)) {
        write_sources(root, {{path, github_workflow}});
    }
    return path;
}

void make_git_repository(const fs::path& root, Processes& processes) {
    // check-ignore exits with 1 only inside a repository that does not ignore this folder.
    const ProcessResult ignored = processes.run({{"git", "check-ignore", "--quiet", "CMakeLists.txt"}, root});
    if (ignored.code != 1) {
        processes.run({{"git", "init", "--quiet"}, root});
    }
}

}  // namespace life::kata
