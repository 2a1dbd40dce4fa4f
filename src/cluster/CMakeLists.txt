crownhead_library(cluster logging service PkgConfig::nats Threads::Threads)
