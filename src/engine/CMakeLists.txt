crownhead_library(engine draughts base)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # The rest of the browser's code is built for size.
  target_compile_options(engine PRIVATE -O3 -msimd128)
else()
  target_link_libraries(engine PRIVATE Threads::Threads)
  crownhead_embed(engine "${PROJECT_SOURCE_DIR}/networks" engine network_files)
endif()
crownhead_precompile(engine)
