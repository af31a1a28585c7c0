cmake_minimum_required(VERSION 3.16)

file(STRINGS include/snakemaze.h version_line REGEX "define SNAKEMAZE_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(snakemaze VERSION ${version} LANGUAGES C
        DESCRIPTION "Solver and judge for the snake-in-a-maze puzzle")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(SNAKEMAZE_COMMAND "Build and install the command" ${is_top_level})
option(SNAKEMAZE_DEVELOP "Also build the tests and examples, with warnings as errors" OFF)

if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla
                    -Wno-missing-field-initializers $<$<BOOL:${SNAKEMAZE_DEVELOP}>:-Werror>)
include(GNUInstallDirs)

include(CheckCSourceCompiles)
check_c_source_compiles("#include <iconv.h>\nint main(void) { return iconv_close(0); }"
                        SNAKEMAZE_LIBC_HAS_ICONV)
if(NOT SNAKEMAZE_LIBC_HAS_ICONV) # as on macOS, or in a conda environment
  set(iconv -liconv)
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(snakemaze_objects OBJECT ${library_sources})
target_include_directories(snakemaze_objects PRIVATE include src)
set_target_properties(snakemaze_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                   C_VISIBILITY_PRESET hidden)

add_library(snakemaze STATIC $<TARGET_OBJECTS:snakemaze_objects>)
add_library(snakemaze_shared SHARED $<TARGET_OBJECTS:snakemaze_objects>)
# These are the library's own numbers, which a change to the command alone leaves as they are.
set_target_properties(snakemaze_shared PROPERTIES OUTPUT_NAME snakemaze EXPORT_NAME shared
                      VERSION 1.2.0 SOVERSION 1)
add_library(snakemaze::snakemaze ALIAS snakemaze)
add_library(snakemaze::shared ALIAS snakemaze_shared)
foreach(library snakemaze snakemaze_shared)
  target_link_libraries(${library} PRIVATE ${iconv})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

# The same library with every seam of the solver set very low, for the tests and the fuzzer.
add_library(snakemaze_low_limits STATIC EXCLUDE_FROM_ALL ${library_sources})
target_include_directories(snakemaze_low_limits PUBLIC include src)
target_compile_definitions(snakemaze_low_limits PUBLIC SMZ_LOW_LIMITS)
target_link_libraries(snakemaze_low_limits PRIVATE ${iconv})

# Everything but the library may use POSIX.
set(posix _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)

if(SNAKEMAZE_COMMAND)
  # These folders are plain C, which the playground builds too.
  include(cmake/languages.cmake)
  file(GLOB judge_sources CONFIGURE_DEPENDS base/*.c judge/*.c solution/*.c diagnose/*.c
       diagnose/*/*.c diagnose/*/*/*.c present/*.c)
  add_library(snakemaze_judge STATIC ${judge_sources} ${language_sources})
  target_include_directories(snakemaze_judge PUBLIC .)
  target_link_libraries(snakemaze_judge PUBLIC snakemaze m)

  file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
  file(GLOB grade_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/grade grade/*.py grade/*.css)
  foreach(file IN LISTS grade_files)
    embed_file(grade_entries ${PROJECT_SOURCE_DIR}/grade ${file})
  endforeach()
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/grade_files.c CONTENT "#include \"solution/language.h\"
const struct embedded_file GRADE_FILES[] = {\n${grade_entries}{0}};\n")
  add_executable(snakemaze_command ${command_sources} ${PROJECT_BINARY_DIR}/grade_files.c)
  set_target_properties(snakemaze_command PROPERTIES OUTPUT_NAME snakemaze)
  target_include_directories(snakemaze_command PRIVATE cli)
  target_compile_definitions(snakemaze_command PRIVATE ${posix})
  target_link_libraries(snakemaze_command PRIVATE snakemaze_judge)
endif()

if(is_top_level)
  include(cmake/install.cmake)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()

if(SNAKEMAZE_DEVELOP)
  foreach(example from_memory streaming)
    add_executable(example_${example} examples/${example}.c)
    target_link_libraries(example_${example} snakemaze)
  endforeach()
  enable_testing()
  add_subdirectory(tests)
endif()
