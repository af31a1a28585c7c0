# A user's project, in C and C++, that fetches snakemaze from URL or finds it installed.
cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)

if(URL)
  include(FetchContent)
  FetchContent_Declare(snakemaze GIT_REPOSITORY ${URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(snakemaze)
else()
  find_package(snakemaze 1.1 REQUIRED)
endif()

foreach(language c cpp)
  configure_file(../../examples/from_memory.c main.${language} COPYONLY)
  add_executable(in_${language} ${PROJECT_BINARY_DIR}/main.${language})
  target_link_libraries(in_${language} snakemaze::snakemaze)
endforeach()
