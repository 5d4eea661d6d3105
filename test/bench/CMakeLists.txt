add_executable(store_scaling store_scaling.cpp)
life_compile_settings(store_scaling)
target_link_libraries(store_scaling PRIVATE life::life benchmark::benchmark)

add_executable(count_cells count_cells.cpp)
life_compile_settings(count_cells)
target_link_libraries(count_cells PRIVATE life::life)
