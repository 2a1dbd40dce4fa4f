crownhead_library(tournament match pairing rating)
