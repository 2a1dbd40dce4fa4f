crownhead_tests(library library test_site GTest::gmock)
crownhead_tests_on_postgres(library "Library.*")
