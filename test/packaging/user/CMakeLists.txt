# Somebody else's project, which uses the library either installed or as a subproject.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)

if(LIFE_CHECKOUT)
  add_subdirectory("${LIFE_CHECKOUT}" life)
  if(TARGET core_test)
    message(FATAL_ERROR "A subproject must build no tests")
  endif()
else()
  find_package(life REQUIRED)
endif()

add_executable(user main.cpp)
target_link_libraries(user PRIVATE life::life)
