crownhead_library(protocol community lobby match rating tournament Boost::json)
