crownhead_library(pdn draughts records)
