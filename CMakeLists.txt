cmake_minimum_required(VERSION 3.25)
project(crownhead VERSION 0.1.0 LANGUAGES CXX)

option(CROWNHEAD_TESTS "Build the tests" ON)
option(CROWNHEAD_BENCHMARKS "Build the benchmarks" ON)
option(CROWNHEAD_FUZZERS "Build the libFuzzer targets" OFF)
option(CROWNHEAD_NATIVE "Use every instruction that this machine has" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CROWNHEAD_NATIVE)
  add_compile_options(-march=native)
endif()

include(cmake/folders.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  crownhead_add_folders(src)
  return()
endif()

include(cmake/embed.cmake)
include(cmake/libraries.cmake)
crownhead_add_folders(src)
if(CROWNHEAD_TESTS OR CROWNHEAD_BENCHMARKS)
  include(cmake/test_site.cmake)
endif()
if(CROWNHEAD_TESTS)
  enable_testing()
  crownhead_add_folders(tests)
endif()
if(CROWNHEAD_BENCHMARKS)
  crownhead_add_folders(bench)
endif()
