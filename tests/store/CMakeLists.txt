crownhead_tests(store store)
