add_library(test_club STATIC club/client.cpp club/club.cpp club/disk.cpp club/office.cpp)
target_include_directories(test_club PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(test_club PRIVATE -O0)
target_link_libraries(test_club PUBLIC catalogue test_site)

crownhead_tests(service test_club)
