crownhead_library(api accounts net pdn store PkgConfig::prometheus ZLIB::ZLIB)
crownhead_precompile(api ${CROWNHEAD_JSON_HEADERS})
