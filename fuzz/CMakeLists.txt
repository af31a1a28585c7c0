add_executable(fuzz_reader reader.c ../tests/library/transcript.c)
target_include_directories(fuzz_reader PRIVATE ../tests/library)
target_link_libraries(fuzz_reader snakemaze)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
