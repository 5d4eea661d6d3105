# Somebody else's project, which uses the library either installed or fetched.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)

if(LIFE_URL)
  include(FetchContent)
  FetchContent_Declare(life GIT_REPOSITORY "${LIFE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(life)
  if(TARGET core_test)
    message(FATAL_ERROR "A subproject must build no tests")
  endif()
else()
  find_package(life 1.0 REQUIRED)
endif()

add_executable(core_user core_user.cpp)
target_link_libraries(core_user PRIVATE life::core)
add_executable(wings_user wings_user.cpp)
target_link_libraries(wings_user PRIVATE life::life)
