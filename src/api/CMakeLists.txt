crownhead_library(api accounts net pdn store prometheus-cpp::core)
