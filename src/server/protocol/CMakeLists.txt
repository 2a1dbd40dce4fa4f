crownhead_library(protocol community lobby match rating Boost::json)
