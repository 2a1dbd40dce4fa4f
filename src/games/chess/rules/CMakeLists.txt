crownhead_library(chess base game)
