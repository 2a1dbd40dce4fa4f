crownhead_library(push store CURL::libcurl OpenSSL::Crypto PkgConfig::sodium)
