crownhead_tests(engine engine arena)
