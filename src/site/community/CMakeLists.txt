crownhead_library(community accounts)
