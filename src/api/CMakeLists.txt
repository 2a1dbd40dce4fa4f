crownhead_library(api accounts net pdn store PkgConfig::prometheus ZLIB::ZLIB)
