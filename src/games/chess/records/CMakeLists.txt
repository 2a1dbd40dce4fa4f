crownhead_library(pgn chess records)
