add_executable(store_scaling store_scaling.cpp)
life_compile_settings(store_scaling)
target_link_libraries(store_scaling PRIVATE life::life benchmark::benchmark)
