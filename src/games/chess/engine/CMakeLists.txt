crownhead_library(chess_engine chess)
