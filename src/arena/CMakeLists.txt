crownhead_library(arena chinese engine hub loopback pdn)
crownhead_precompile(arena)
