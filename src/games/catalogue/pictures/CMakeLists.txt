if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()
crownhead_library(painters chess_picture chinese_picture draughts_picture tictactoe_picture)
