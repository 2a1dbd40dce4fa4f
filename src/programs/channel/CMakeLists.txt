crownhead_library(channel base)
