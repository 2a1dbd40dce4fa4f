crownhead_library(records game)
