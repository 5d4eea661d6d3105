cmake_minimum_required(VERSION 3.22)
project(life VERSION 0.1.0 LANGUAGES CXX)

option(LIFE_BUILD_PROGRAM "Build the life program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(LIFE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LIFE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(LIFE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(LIFE_COVERAGE "Count which lines of the core run" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(.cmake/dependencies.cmake)
include(.cmake/targets.cmake)

add_subdirectory(src)
if(LIFE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
