crownhead_tests(cli Boost::json pgn test_site)
add_dependencies(test_cli crownhead)
target_compile_definitions(test_cli PRIVATE CROWNHEAD_PROGRAM="$<TARGET_FILE:crownhead>"
                                            RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/released")
