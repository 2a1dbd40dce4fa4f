if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()
crownhead_library(draughts_picture draughts picture)
