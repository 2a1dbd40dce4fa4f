crownhead_library(service protocol spdlog::spdlog)
