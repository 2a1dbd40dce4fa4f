crownhead_tests(arena arena)
