# Run with -DFOLDER and -DLEVELS: names each include that reaches sideways or upwards.

foreach(entry IN LISTS LEVELS)
  string(REPLACE "=" ";" entry "${entry}")
  list(GET entry 0 name)
  list(GET entry 1 level_${name})
endforeach()

cmake_path(GET FOLDER FILENAME own)
if(NOT DEFINED level_${own})
  message(FATAL_ERROR "src/${own} has no level: give it one in cmake/folders.cmake")
endif()

file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.hpp")
foreach(file IN LISTS files)
  file(STRINGS "${file}" includes REGEX "^#include \"")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "^#include \"([^/\"]*).*" "\\1" used "${include}")
    if(NOT used STREQUAL own AND NOT "${level_${used}}" LESS "${level_${own}}")
      message(SEND_ERROR "${file}: ${include} is not from a level below ${own}")
    endif()
  endforeach()
endforeach()
