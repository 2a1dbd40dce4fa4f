crownhead_library(engine draughts base)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # The rest of the browser's code is built for size.
  target_compile_options(engine PRIVATE -O3)
else()
  target_link_libraries(engine PRIVATE Threads::Threads)
endif()
crownhead_precompile(engine)
