# Precompiled headers. Reading the standard library, Boost.JSON and GoogleTest again for each file
# is half of a cold build. The lint preset does without them, so a missing include is still found.

set(CROWNHEAD_USUAL_HEADERS
    <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <span> <string>
    <string_view> <unordered_map> <variant> <vector>)
set(CROWNHEAD_JSON_HEADERS <boost/json/array.hpp> <boost/json/object.hpp> <boost/json/value.hpp>)

# Without this, ccache would never find a precompiled header again.
add_compile_options("SHELL:-Xclang -fno-pch-timestamp")

# crownhead_precompile(TARGET headers...): the usual ones and these. It pays from five files or so.
function(crownhead_precompile target)
  target_precompile_headers(${target} PRIVATE ${CROWNHEAD_USUAL_HEADERS} ${ARGN})
endfunction()

# crownhead_test_code(TARGET): unoptimised, since optimising a test takes longer than running it.
function(crownhead_test_code target)
  if(NOT TARGET test_headers)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/test_headers.cpp" CONTENT "")
    add_library(test_headers OBJECT "${PROJECT_BINARY_DIR}/test_headers.cpp")
    target_compile_options(test_headers PRIVATE -O0)
    target_link_libraries(test_headers PRIVATE Boost::json GTest::gmock)
    crownhead_precompile(test_headers ${CROWNHEAD_JSON_HEADERS} <gmock/gmock.h>)
  endif()
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE Boost::json GTest::gmock)
  target_precompile_headers(${target} REUSE_FROM test_headers)
endfunction()
