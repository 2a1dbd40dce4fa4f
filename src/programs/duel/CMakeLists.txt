crownhead_library(duel channel chinese engine hub loopback pdn)
