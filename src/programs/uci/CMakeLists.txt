crownhead_library(uci channel chess_engine)
