crownhead_library(arena chinese engine)
