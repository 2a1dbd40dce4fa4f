crownhead_library(loadtest net fmt::fmt)
crownhead_precompile(loadtest)
