life_library(core)
if(LIFE_COVERAGE)
  target_compile_options(life_core PRIVATE --coverage -O0)
  target_link_options(life_core INTERFACE --coverage)
  set_target_properties(life_core PROPERTIES UNITY_BUILD OFF)
endif()

# Header-only, so that a program that uses the installed library needs no fmt.
set(fmt "$<BUILD_INTERFACE:fmt::fmt-header-only>")

life_library(system life::core Threads::Threads)
life_library(engines life::system)
# Vectors are passed only between functions that are inlined, so how they would be passed is of no concern.
target_compile_options(life_engines PUBLIC "$<BUILD_INTERFACE:-Wno-psabi>")
life_library(formats life::engines)
life_use_if_found(life_formats ZLIB zlib1g-dev)
set(wings system engines formats)

add_library(life_library INTERFACE)
add_library(life::life ALIAS life_library)
target_link_libraries(life_library INTERFACE life::core life::engines life::formats)
set_target_properties(life_library PROPERTIES EXPORT_NAME life)

if(LIFE_BUILD_PROGRAM)
  life_library(terminal life::life)
  life_library(study life::life)
  target_link_libraries(life_study PRIVATE nlohmann_json::nlohmann_json)
  # It does next to nothing, and optimising it would put seconds on the first game.
  set_source_files_properties(study/json.cpp PROPERTIES COMPILE_OPTIONS -O0)
  life_library(pictures life::system)
  life_use_if_found(life_pictures PNG libpng-dev)
  life_use_if_found(life_pictures GIF libgif-dev)
  life_library(cli life::terminal life::study life::pictures)
  list(APPEND wings terminal study pictures cli)
  if(CURSES_FOUND)
    target_compile_definitions(life_terminal PRIVATE LIFE_HAS_CURSES)
    target_include_directories(life_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    target_link_libraries(life_terminal PRIVATE ${CURSES_LIBRARIES})
  endif()
  # ncurses' macros and names must not leak into the files after it.
  set_source_files_properties(terminal/curses_console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  life_program(life cli/main.cpp life::cli CLI11::CLI11)
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
    target_compile_options(life PRIVATE $<$<CONFIG:Release>:-O1>)  # It only reads arguments.
  endif()
  # Loading the shared C++ library takes more time and memory than a small run does.
  include(CheckLinkerFlag)
  set(lean_link -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
  check_linker_flag(CXX "${lean_link}" LIFE_LINKS_LEAN)
  if(LIFE_LINKS_LEAN AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_link_options(life PRIVATE ${lean_link} -no-pie)
  endif()

  life_library(kata life::system)
  life_library(classroom life::kata)
  life_use_if_found(life_classroom LibArchive libarchive-dev)
  target_link_libraries(life_classroom PRIVATE nlohmann_json::nlohmann_json)
  life_library(kata_cli life::classroom)
  list(APPEND wings kata classroom kata_cli)
  target_link_libraries(life_kata PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  life_program(life-kata kata_cli/main.cpp life::kata_cli CLI11::CLI11)
  include("${PROJECT_SOURCE_DIR}/.cmake/kata.cmake")
endif()

foreach(wing IN LISTS wings)
  target_link_libraries(life_${wing} PRIVATE ${fmt})
  target_include_directories(life_${wing} PRIVATE .)
endforeach()
