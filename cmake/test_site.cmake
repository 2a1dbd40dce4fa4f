# A real store to play on, for the tests and the benchmarks alike.

add_library(test_site STATIC tests/store/postgres.cpp tests/store/rig.cpp tests/store/site.cpp)
target_include_directories(test_site PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(test_site PRIVATE
  POSTGRES_SCRIPT="${PROJECT_SOURCE_DIR}/scripts/postgres")
target_link_libraries(test_site PUBLIC store)
