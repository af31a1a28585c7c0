find_package(Threads REQUIRED)
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(test_support STATIC library/oracle.c library/transcript.c)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_options(test_support PUBLIC -Wno-unused-parameter) # cmocka's `state`
target_compile_definitions(test_support PUBLIC ${posix} SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY} Threads::Threads)
target_include_directories(test_support PUBLIC ../include ../src)

# The tests of a kernel that this CPU cannot run are skipped.
file(STRINGS ../src/kernel/kernel.h kernel_list REGEX "define FOR_EACH_KERNEL")
string(REGEX MATCHALL "[a-z][a-z0-9]*[)]" kernels "${kernel_list}")
string(REPLACE ")" "" kernels "${kernels}")

function(add_library_test name)
  cmake_parse_arguments(test "" "LIBRARY" "SOURCES;KERNELS" ${ARGN})
  if(NOT test_LIBRARY)
    set(test_LIBRARY snakemaze)
  endif()
  add_executable(test_${name} ${test_SOURCES})
  target_link_libraries(test_${name} test_support ${test_LIBRARY})
  foreach(kernel IN LISTS test_KERNELS)
    add_test(NAME ${name}.${kernel} COMMAND test_${name})
    set_tests_properties(${name}.${kernel} PROPERTIES ENVIRONMENT SNAKEMAZE_KERNEL=${kernel}
                         SKIP_RETURN_CODE 77 LABELS library)
  endforeach()
endfunction()

set(solve_sources library/test_solve.c library/cross_check.c library/sketch.c)
add_library_test(solve SOURCES ${solve_sources} KERNELS ${kernels})
add_library_test(low_limits SOURCES ${solve_sources} KERNELS ${kernels} LIBRARY snakemaze_low_limits)
foreach(name contract read samples spellings threads)
  add_library_test(${name} SOURCES library/test_${name}.c KERNELS ${kernels})
endforeach()
add_library_test(damage SOURCES library/test_damage.c KERNELS portable)
add_library_test(generate SOURCES library/test_generate.c KERNELS portable)
foreach(method bfs sweep)
  add_library_test(leetcode_${method} KERNELS portable
                   SOURCES library/test_leetcode.c ../examples/leetcode/${method}.c)
endforeach()
if(NOT APPLE) # its linker has no --wrap
  add_library_test(allocation SOURCES library/test_allocation.c KERNELS ${kernels})
  target_link_options(test_allocation PRIVATE
                      LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
endif()

if(SNAKEMAZE_COMMAND)
  foreach(name choice engine solution)
    add_executable(test_${name} judge/test_${name}.c judge/pretend.c)
    target_link_libraries(test_${name} test_support snakemaze_judge)
    add_test(NAME ${name} COMMAND test_${name})
  endforeach()
endif()
