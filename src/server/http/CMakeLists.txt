crownhead_library(http accounts net push store PkgConfig::prometheus ZLIB::ZLIB)
