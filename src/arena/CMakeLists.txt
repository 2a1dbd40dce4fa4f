crownhead_library(arena engine)
