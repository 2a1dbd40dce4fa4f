# A native build makes this a library, only so that the compiler and the linter see it.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  crownhead_library(wasm chinese draughts engine pdn review)
  return()
endif()

# add_module(NAME stack_bytes sources...): the target NAME_module, as web/generated/NAME.wasm.
function(add_module name stack_bytes)
  add_executable(${name}_module ${ARGN})
  target_link_options(${name}_module PRIVATE -mexec-model=reactor
                      "LINKER:--export=question_buffer,--export=ask,--strip-all"
                      "LINKER:--stack-first,-z,stack-size=${stack_bytes}")
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_SOURCE_DIR}/web/generated")
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_module(rules 1048576 ${sources})
crownhead_enforce_level(rules_module)
target_link_libraries(rules_module PRIVATE draughts)

add_module(engine 4194304 engine/entry.cpp engine/reviewing.cpp exchange.cpp json.cpp)
target_link_libraries(engine_module PRIVATE engine review)
target_link_options(engine_module PRIVATE "LINKER:--lto-O3")

file(GLOB sources CONFIGURE_DEPENDS pdn/*.cpp)
add_module(pdn 1048576 ${sources} exchange.cpp json.cpp)
target_link_libraries(pdn_module PRIVATE pdn review)

add_module(chinese 1048576 chinese/entry.cpp chinese/answers.cpp exchange.cpp json.cpp)
target_link_libraries(chinese_module PRIVATE chinese)
target_link_options(chinese_module PRIVATE "LINKER:--lto-O3")
