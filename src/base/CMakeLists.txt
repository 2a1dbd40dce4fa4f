crownhead_library(base)
