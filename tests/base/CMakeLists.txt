crownhead_tests(base base)
