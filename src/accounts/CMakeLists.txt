crownhead_library(accounts base PkgConfig::sodium PkgConfig::utf8proc)
