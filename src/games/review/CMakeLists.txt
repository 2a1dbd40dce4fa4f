crownhead_library(review records)
