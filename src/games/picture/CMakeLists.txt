if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()
crownhead_library(picture game fmt::fmt)
