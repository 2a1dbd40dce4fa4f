crownhead_tests(chinese arena catalogue chinese)
