life_library(core)
if(LIFE_COVERAGE)
  target_compile_options(life_core PRIVATE --coverage -O0)
  target_link_options(life_core INTERFACE --coverage)
  set_target_properties(life_core PROPERTIES UNITY_BUILD OFF)
endif()

# Header-only, so that a program that uses the installed library needs no fmt.
set(fmt "$<BUILD_INTERFACE:fmt::fmt-header-only>")

life_library(system life::core)
life_library(engines life::core)
life_library(formats life::system)
set(wings system engines formats)

add_library(life_library INTERFACE)
add_library(life::life ALIAS life_library)
target_link_libraries(life_library INTERFACE life::core life::engines life::formats)
set_target_properties(life_library PROPERTIES EXPORT_NAME life)

if(LIFE_BUILD_PROGRAM)
  life_library(terminal life::life Threads::Threads)
  life_library(cli life::terminal)
  list(APPEND wings terminal cli)
  if(CURSES_FOUND)
    target_compile_definitions(life_terminal PRIVATE LIFE_HAS_CURSES)
    target_include_directories(life_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    target_link_libraries(life_terminal PRIVATE ${CURSES_LIBRARIES})
  endif()
  # ncurses' macros and names must not leak into the files after it.
  set_source_files_properties(terminal/curses_console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  life_program(life cli/main.cpp life::cli CLI11::CLI11)

  life_library(kata life::system Threads::Threads)
  life_library(kata_cli life::kata)
  list(APPEND wings kata kata_cli)
  target_link_libraries(life_kata PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  life_program(life-kata kata_cli/main.cpp life::kata_cli CLI11::CLI11)
  include("${PROJECT_SOURCE_DIR}/.cmake/kata.cmake")
endif()

foreach(wing IN LISTS wings)
  target_link_libraries(life_${wing} PRIVATE ${fmt})
  target_include_directories(life_${wing} PRIVATE .)
endforeach()
