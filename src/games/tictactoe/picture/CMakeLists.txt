if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()
crownhead_library(tictactoe_picture tictactoe picture)
