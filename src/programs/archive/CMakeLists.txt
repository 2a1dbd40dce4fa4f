crownhead_library(archive accounts catalogue rating records)
