set(tests ${PROJECT_SOURCE_DIR}/tests/library)

function(add_fuzzer name library)
  add_executable(fuzz_${name} ${ARGN})
  target_include_directories(fuzz_${name} PRIVATE ${tests} ../src)
  target_link_libraries(fuzz_${name} ${library})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

set(solver_sources solver.c ${tests}/cross_check.c ${tests}/oracle.c ${tests}/sketch.c)
add_fuzzer(reader snakemaze reader.c ${tests}/transcript.c)
add_fuzzer(solver snakemaze ${solver_sources})
add_fuzzer(low_limits snakemaze_low_limits ${solver_sources})

# The oracle's branches are no guide to the solver's, and tracing them takes most of the time.
set_source_files_properties(${tests}/cross_check.c ${tests}/oracle.c
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
