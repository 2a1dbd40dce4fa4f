crownhead_library(encoding records PkgConfig::uchardet)
