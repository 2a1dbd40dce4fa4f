crownhead_library(catalogue every_game)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  crownhead_embed(catalogue "${PROJECT_SOURCE_DIR}/puzzles" catalogue puzzle_files)
endif()
