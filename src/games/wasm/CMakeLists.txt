crownhead_library(wasm game review)
