life_library(core)
if(LIFE_COVERAGE)
  target_compile_options(life_core PRIVATE --coverage)
  target_link_options(life_core INTERFACE --coverage)
  set_target_properties(life_core PROPERTIES UNITY_BUILD OFF)
endif()

# Header-only, so that a program that uses the installed library needs no fmt.
set(fmt "$<BUILD_INTERFACE:fmt::fmt-header-only>")

life_library(system life::core)
life_library(engines life::core)
life_library(formats life::system)
foreach(wing system engines formats)
  target_link_libraries(life_${wing} PRIVATE ${fmt})
  target_include_directories(life_${wing} PRIVATE .)
endforeach()
