crownhead_library(pictures picture PkgConfig::cairo PNG::PNG)
