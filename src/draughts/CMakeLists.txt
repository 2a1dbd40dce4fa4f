crownhead_library(draughts base game)
