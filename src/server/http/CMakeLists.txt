crownhead_library(http accounts library net painters pictures push store PkgConfig::prometheus ZLIB::ZLIB)
