if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()
crownhead_library(chinese_picture chinese picture)
