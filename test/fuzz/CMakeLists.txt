add_executable(read_fuzzer read_fuzzer.cpp)
life_compile_settings(read_fuzzer)
target_link_libraries(read_fuzzer PRIVATE life::life)
target_link_options(read_fuzzer PRIVATE -fsanitize=fuzzer)
