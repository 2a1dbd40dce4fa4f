crownhead_library(library catalogue records store)
