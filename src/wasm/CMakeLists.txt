# A native build makes this a library, only so that the compiler and the linter see it.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  crownhead_library(wasm draughts)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rules ${sources})
crownhead_enforce_level(rules)
target_link_libraries(rules PRIVATE draughts)
target_link_options(rules PRIVATE -mexec-model=reactor
                    "LINKER:--export=question_buffer,--export=ask,--strip-all"
                    "LINKER:--stack-first,-z,stack-size=1048576")
set_target_properties(rules PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY
                                       "${PROJECT_SOURCE_DIR}/web/generated")
