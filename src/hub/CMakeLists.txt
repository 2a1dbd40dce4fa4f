crownhead_library(hub engine fmt::fmt Threads::Threads)
